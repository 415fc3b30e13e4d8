// The entities that some documents call by a name, such as an acronym.
// Parameters: collection, keys (of documents), name (in lower case)
// Columns: key
UNWIND $keys AS document
MATCH (:Document {semkg_id: $collection + '/' + document})-[m:MENTIONS]->(n)
WHERE any(alias IN m.aliases WHERE toLower(alias) IN [$name, 'the ' + $name])
RETURN DISTINCT n.key AS key

// Some documents, those that a chain of copies joins them to, and those that have their texts.
// Parameters: collection, keys, hashes
// Columns: key
UNWIND $keys AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[:RELATED*0.. {copy: true}]-(d)
WITH DISTINCT d WHERE d.semkg_id IS NOT NULL
RETURN d.key AS key
UNION
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/' AND d.hash IN $hashes
RETURN d.key AS key

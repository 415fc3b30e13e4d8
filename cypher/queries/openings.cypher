// The first sentence of each of some documents, which is the heading if there is one.
// Parameters: collection, keys
// Columns: key, text
UNWIND $keys AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->(s {index: 0})
RETURN key, s.text AS text

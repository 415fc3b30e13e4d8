// The stored analyses of documents.
// Parameters: collection, keys
// Columns: key, hash, text, entities, sentences (packed, in any order)
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN key, d.hash AS hash, d.text AS text, d.entities AS entities,
  [(d)-[:HAS_SENTENCE]->(s) | s.tokens] AS sentences

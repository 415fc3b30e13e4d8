// The stored analyses of documents.
// Parameters: collection, keys
// Columns: key, hash, text, parse (packed)
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN key, d.hash AS hash, d.text AS text, d.parse AS parse

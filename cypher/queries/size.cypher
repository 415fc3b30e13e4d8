// How many documents a collection has. It reads only the index.
// Parameters: collection
// Columns: documents
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
RETURN count(d) AS documents

// The position of the sentence of each event of some documents, numbered as in edges.
// Parameters: collection, offsets (by key)
// Columns: nodes, positions
UNWIND keys($offsets) AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
RETURN collect($offsets[key] + a.index) AS nodes, collect(a.position) AS positions

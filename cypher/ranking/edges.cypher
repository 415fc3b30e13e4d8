// The SIMILAR edges among the events of some documents, numbered as in project_events.
// Parameters: collection, offsets (by key), least (a weight)
// Columns: edges (each source, target, weight)
UNWIND keys($offsets) AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
MATCH (a)-[r:SIMILAR]->(b) WHERE r.weight >= $least AND $offsets[b.document] IS NOT NULL
RETURN collect([$offsets[key] + a.index, $offsets[b.document] + b.index, r.weight]) AS edges

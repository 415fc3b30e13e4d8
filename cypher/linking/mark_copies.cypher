// Records for related pairs whether one is a copy of the other, which marks the pair as linked.
// Parameters: collection, pairs (each key, key, copy)
// Columns: none
UNWIND $pairs AS pair
MATCH (a:Document {semkg_id: $collection + '/' + pair[0]})-[r:RELATED]->(b)
WHERE b.key = pair[1]
SET r.copy = pair[2]

// Records for some related pairs that one is a copy of the other.
// Parameters: collection, pairs (each two keys)
// Columns: none
UNWIND $pairs AS pair
MATCH (a:Document {semkg_id: $collection + '/' + pair[0]})-[r:RELATED]->(b)
WHERE b.key = pair[1]
SET r.copy = true

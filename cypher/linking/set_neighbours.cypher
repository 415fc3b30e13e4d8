// Stores documents' new lists of neighbours. New RELATED edges wait for their events to be linked.
// Parameters: collection, lists (each key, floor, twin, nearest, weights, and for each neighbour
//   whether the edge points to it: edges point from the smaller hash to the larger)
// Columns: none
UNWIND $lists AS list
MATCH (d:Document {semkg_id: $collection + '/' + list.key})
SET d.floor = list.floor, d.twin = list.twin, d.nearest = list.nearest, d.pending = 'link'
WITH d, list
UNWIND range(0, size(list.nearest) - 1) AS i
MATCH (other:Document {semkg_id: $collection + '/' + list.nearest[i]})
WITH DISTINCT list.weights[i] AS weight,
  CASE WHEN list.outgoing[i] THEN d ELSE other END AS a,
  CASE WHEN list.outgoing[i] THEN other ELSE d END AS b
MERGE (a)-[r:RELATED]->(b)
ON CREATE SET r.weight = weight

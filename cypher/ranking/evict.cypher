// Frees the kept projections but for the newest few that are small and of a current revision.
// Parameters: most (projections), nodes, edges (the most of each in one)
// Columns: none
CALL gds.graph.list() YIELD graphName AS graph, creationTime, nodeCount, relationshipCount
WHERE graph STARTS WITH 'semkg/'
WITH graph, split(graph, '/') AS parts, nodeCount <= $nodes AND relationshipCount <= $edges AS small
  ORDER BY creationTime DESC
WITH collect(graph) AS graphs, collect(CASE WHEN small AND EXISTS {
  MATCH (c:Collection {semkg_id: parts[1]}) WHERE parts[2] = coalesce(c.birth, '') + ':' + c.revision
} THEN graph END)[..$most] AS kept
UNWIND [graph IN graphs WHERE NOT graph IN kept] AS graph
CALL gds.graph.drop(graph, false) YIELD graphName
FINISH

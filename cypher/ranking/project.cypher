// Projects an edge list. Edges from node 0 are the prior. GDS plans this statement anew at every
// call, to estimate its rows, so one that also matched the stored edges took three times as long.
// Parameters: graph, sources, targets, weights (one of each for an edge), close (the weight from
//   which an edge is CLOSE), undirected (those of CLOSE and SIMILAR that occur)
// Columns: nodes
UNWIND range(0, size($weights) - 1) AS i
WITH gds.graph.project($graph, $sources[i], $targets[i], {
  relationshipType:
    CASE WHEN $sources[i] = 0 THEN 'PRIOR' WHEN $weights[i] >= $close THEN 'CLOSE' ELSE 'SIMILAR' END,
  relationshipProperties: {weight: $weights[i]}
}, {undirectedRelationshipTypes: $undirected, readConcurrency: 1}) AS projected
RETURN projected.nodeCount AS nodes

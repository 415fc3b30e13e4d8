// Weighted PageRank that restarts at node 0, and so along the prior.
// Parameters: graph, damping, tolerance, threads
// Columns: nodes, scores
CALL gds.pageRank.stream($graph, {
  sourceNodes: [0], relationshipWeightProperty: 'weight', dampingFactor: $damping,
  tolerance: $tolerance, maxIterations: 200, concurrency: $threads, logProgress: false
}) YIELD nodeId, score
RETURN collect(nodeId) AS nodes, collect(score) AS scores

// Leiden communities over the CLOSE edges, the same on every run.
// Parameters: graph
// Columns: nodes, communities
CALL gds.leiden.stream($graph, {
  relationshipTypes: ['CLOSE'], relationshipWeightProperty: 'weight', randomSeed: 1,
  concurrency: 1, logProgress: false
}) YIELD nodeId, communityId
RETURN collect(nodeId) AS nodes, collect(communityId) AS communities

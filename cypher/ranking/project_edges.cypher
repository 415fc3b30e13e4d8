// Projects an edge list. Edges from node 0 are the prior; the others are undirected.
// Parameters: graph, edges (each source, target, weight), undirected ([] if there is only a prior)
// Columns: nodes, edges
UNWIND $edges AS edge
WITH gds.graph.project($graph, edge[0], edge[1], {
  relationshipType: CASE edge[0] WHEN 0 THEN 'PRIOR' ELSE 'SIMILAR' END,
  relationshipProperties: {weight: edge[2]}
}, {undirectedRelationshipTypes: $undirected, readConcurrency: 1}) AS projected
RETURN projected.nodeCount AS nodes, projected.relationshipCount AS edges

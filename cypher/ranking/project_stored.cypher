// Projects the same graph as ranking/project, from stored edges that never leave the server. GDS
// refuses an undirected type that does not occur, so node 0 gets a weightless loop of each.
// Parameters: collection, graph, offsets (by key), prior (a weight for each event), close
// Columns: nodes, strongest (the weight of an edge between events, or null)
CALL () {
  UNWIND range(1, size($prior)) AS target
  RETURN 0 AS source, target, $prior[target - 1] AS weight, 'PRIOR' AS type
  UNION ALL
  UNWIND ['CLOSE', 'SIMILAR'] AS type
  RETURN 0 AS source, 0 AS target, 0.0 AS weight, type
  UNION ALL
  UNWIND keys($offsets) AS key
  MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
  WITH a, $offsets[key] + a.index + 1 AS source
  MATCH (a)-[r:SIMILAR]->(b)
  WITH source, r.weight AS weight, $offsets[b.document] + b.index + 1 AS target
  WHERE target IS NOT NULL
  RETURN source, target, weight, CASE WHEN weight >= $close THEN 'CLOSE' ELSE 'SIMILAR' END AS type
}
WITH gds.graph.project($graph, source, target, {
  relationshipType: type, relationshipProperties: {weight: weight}
}, {undirectedRelationshipTypes: ['CLOSE', 'SIMILAR'], readConcurrency: 1}) AS projected,
  max(CASE WHEN source > 0 THEN weight END) AS strongest
RETURN projected.nodeCount AS nodes, strongest

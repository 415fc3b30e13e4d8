// Projects the events of some documents. Node 0 has a PRIOR edge to each event, which leans to early
// sentences. An event's number is its document's offset plus its index. GDS orders the nodes as they
// first appear, so the PRIOR edges come first and sorted: no result depends on the order of storing.
// Parameters: collection, graph, documents (each key, weight, and null or a factor for each event),
//   offsets (by key), close (the weight from which a SIMILAR edge is projected as CLOSE)
// Columns: types (of the undirected edges); no row if there are no events
WITH [type IN ['CLOSE', 'SIMILAR'] WHERE EXISTS {
  UNWIND keys($offsets) AS key
  MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
  MATCH (a)-[r:SIMILAR]->(b)
  WHERE (r.weight >= $close) = (type = 'CLOSE') AND $offsets[b.document] IS NOT NULL
}] AS types
CALL () {
  UNWIND $documents AS document
  MATCH (:Document {semkg_id: $collection + '/' + document[0]})-[:HAS_SENTENCE]->()-[:STATES]->(a)
  RETURN 0 AS source, $offsets[document[0]] + a.index AS target, 'PRIOR' AS type,
    document[1] * coalesce(document[2][a.index], 1.0) / (1 + a.position) AS weight
  ORDER BY target
  UNION ALL
  UNWIND keys($offsets) AS key
  MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
  MATCH (a)-[r:SIMILAR]->(b) WHERE $offsets[b.document] IS NOT NULL
  RETURN $offsets[key] + a.index AS source, $offsets[b.document] + b.index AS target,
    CASE WHEN r.weight >= $close THEN 'CLOSE' ELSE 'SIMILAR' END AS type, r.weight AS weight
}
WITH types, gds.graph.project(
  $graph, source, target, {relationshipType: type, relationshipProperties: {weight: weight}},
  {undirectedRelationshipTypes: types, readConcurrency: 1}
) AS projected
RETURN types, projected.nodeCount AS nodes

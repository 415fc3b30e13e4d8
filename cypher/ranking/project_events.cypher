// Projects the events of some documents. Node 0 has a PRIOR edge to each event, which leans to early
// sentences. An event's number is its document's offset plus its index, and the rows are ordered,
// so that results do not depend on the order in which the documents were stored.
// Parameters: collection, graph, documents (each key, weight, and null or a factor for each event),
//   offsets (by key), close (the weight from which a SIMILAR edge is projected as CLOSE)
// Columns: nodes, types (of the edges); no row if there are no events
UNWIND $documents AS document
MATCH (:Document {semkg_id: $collection + '/' + document[0]})-[:HAS_SENTENCE]->()-[:STATES]->(a)
WITH a, $offsets[document[0]] + a.index AS number,
  document[1] * coalesce(document[2][a.index], 1.0) / (1 + a.position) AS prior
UNWIND [[0, number, prior]] + [
  (a)-[r:SIMILAR]->(b) WHERE $offsets[b.document] IS NOT NULL |
  [number, $offsets[b.document] + b.index, r.weight]
] AS edge
WITH edge ORDER BY edge[0], edge[1]
WITH edge,
  CASE WHEN edge[0] = 0 THEN 'PRIOR' WHEN edge[2] >= $close THEN 'CLOSE' ELSE 'SIMILAR' END AS type
WITH collect(edge + type) AS edges, collect(DISTINCT type) AS types
WITH edges, types, [type IN types WHERE type <> 'PRIOR'] AS undirected
UNWIND edges AS edge
WITH types, gds.graph.project(
  $graph, edge[0], edge[1], {relationshipType: edge[3], relationshipProperties: {weight: edge[2]}},
  {undirectedRelationshipTypes: undirected, readConcurrency: 1}
) AS projected
RETURN projected.nodeCount AS nodes, types

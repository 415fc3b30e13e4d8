// The name under which a projection of a collection is kept. It holds the revision, which is read
// between two writes. So a projection that a writer disturbed has a name that nobody asks for again.
// Parameters: collection, digest (of what is projected)
// Columns: graph, types (of its edges, or null if it has yet to be made); no row if there is no
//   such collection
MATCH (c:Collection {semkg_id: $collection})
SET c.revision = c.revision
WITH c WHERE c.revision IS NOT NULL
WITH 'semkg/' + $collection + '/' + coalesce(c.birth, '') + ':' + c.revision + '/' + $digest AS graph
WITH graph, COLLECT {
  CALL gds.graph.list(graph) YIELD schemaWithOrientation
  RETURN keys(schemaWithOrientation.relationships)
}[0] AS types
RETURN graph, types

// The projections that were made for one use.
// Parameters: none
// Columns: name
CALL gds.graph.list() YIELD graphName
WHERE graphName =~ 'semkg-[0-9a-f]{32}'
RETURN graphName AS name

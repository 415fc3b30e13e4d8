// Frees a projection, if it exists.
// Parameters: graph
// Columns: graphName
CALL gds.graph.drop($graph, false) YIELD graphName
RETURN graphName

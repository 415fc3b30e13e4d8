// The version of Graph Data Science. It fails on a server without it.
// Parameters: none
// Columns: version
RETURN gds.version() AS version

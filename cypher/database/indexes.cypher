// The indexes that semkg has made.
// Parameters: none
// Columns: name
SHOW INDEXES YIELD name WHERE name STARTS WITH 'semkg_' RETURN name

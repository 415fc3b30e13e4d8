// The indexes that semkg has made. One is still being built until a constraint owns it.
// Parameters: none
// Columns: name
SHOW INDEXES YIELD name, owningConstraint
WHERE name STARTS WITH 'semkg_' AND owningConstraint IS NOT NULL
RETURN name

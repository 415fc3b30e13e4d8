// Locks a collection until the transaction ends. A writer raises its revision by 1, a reader by 0.
// Parameters: collection, step
// Columns: format (null if it was dropped during the wait); no row if there is none
MATCH (c:Collection {semkg_id: $collection})
SET c.revision = c.revision + $step
RETURN c.format AS format

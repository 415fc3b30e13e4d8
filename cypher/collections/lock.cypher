// Locks a collection until the transaction ends. A writer raises its revision by 1, a reader by 0.
// Parameters: collection, step
// Columns: format; no row if there is no such collection
MATCH (c:Collection {semkg_id: $collection})
SET c.revision = c.revision + $step
RETURN c.format AS format

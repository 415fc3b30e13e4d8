// Does nothing, but makes the server open the transaction that it runs in.
// Parameters: none
// Columns: one
RETURN 1 AS one

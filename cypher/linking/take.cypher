// Takes documents off the waiting list. Their pairs get `copy`, which marks a pair as linked, so
// link them in the same transaction.
// Parameters: collection, keys
// Columns: none
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
REMOVE d.pending
WITH d
MATCH (d)-[r:RELATED]-(other) WHERE r.copy IS NULL AND other.semkg_id IS NOT NULL
SET r.copy = false

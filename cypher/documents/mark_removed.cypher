// Marks documents for deletion, so that any later command can finish a removal that was cut short.
// Parameters: collection, keys
// Columns: none
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
SET d.removed = true

// Replaces the rules that join entities.
// Parameters: collection, merges
// Columns: none
MATCH (c:Collection {semkg_id: $collection})
SET c.merges = $merges

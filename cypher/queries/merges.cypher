// The user's rules that join entities: each is two keys with a tab between them.
// Parameters: collection
// Columns: merges
MATCH (c:Collection {semkg_id: $collection})
RETURN coalesce(c.merges, []) AS merges

// Any few documents of a collection, to drop it in steps.
// Parameters: collection, limit
// Columns: key
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
RETURN d.key AS key LIMIT $limit

// A few documents to delete in one step: any, or only those that are marked as removed.
// Parameters: collection, any, limit
// Columns: key, events
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/' AND ($any OR d.removed)
RETURN d.key AS key, d.events AS events LIMIT $limit

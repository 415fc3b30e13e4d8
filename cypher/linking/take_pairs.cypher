// Takes some documents off the waiting list, and gives their pairs whose events are not linked.
// They get `copy`, which marks a pair as linked, so link them in the same transaction.
// Parameters: collection, limit
// Columns: taken (a count), pairs (each two documents as [key, fingerprint])
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/' AND d.pending = 'link'
WITH d LIMIT $limit
REMOVE d.pending
WITH d
OPTIONAL MATCH (d)-[r:RELATED]-(other) WHERE r.copy IS NULL AND other.semkg_id IS NOT NULL
WITH count(DISTINCT d) AS taken, collect(DISTINCT r) AS edges
FOREACH (r IN edges | SET r.copy = false)
RETURN taken, [r IN edges | [n IN [startNode(r), endNode(r)] | [n.key, n.fingerprint]]] AS pairs

// Some documents that wait to be linked, each with its pairs whose events are not linked.
// Parameters: collection, limit
// Columns: key, pairs (each two documents as [key, fingerprint])
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/' AND d.pending = 'link'
WITH d LIMIT $limit
RETURN d.key AS key, [
  (d)-[r:RELATED]-(other) WHERE r.copy IS NULL AND other.semkg_id IS NOT NULL |
  [n IN [startNode(r), endNode(r)] | [n.key, n.fingerprint]]
] AS pairs

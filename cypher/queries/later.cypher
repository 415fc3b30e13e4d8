// The documents that are close to some others, and no older than the one that they are close to.
// Parameters: collection, keys, least (a weight)
// Columns: keys
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})-[r:RELATED]-(other)
WHERE r.weight >= $least AND other.date >= d.date AND NOT other.key IN $keys
RETURN collect(DISTINCT other.key) AS keys

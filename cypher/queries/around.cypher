// The documents that are close to some others, and not among them.
// Parameters: collection, keys, least (a weight)
// Columns: keys
UNWIND $keys AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[r:RELATED]-(other)
WHERE r.weight >= $least AND NOT other.key IN $keys
RETURN collect(DISTINCT other.key) AS keys

// Every document's vector and the state of its list of neighbours, in the order of their hashes.
// Parameters: collection
// Columns: rows (each key, vector, floor, twin, whether it waits to be related)
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
WITH d ORDER BY d.hash, d.fingerprint, d.key
RETURN collect([
  d.key, d.vector, coalesce(d.floor, 0), coalesce(d.twin, false),
  coalesce(d.pending = 'relate', false)
]) AS rows

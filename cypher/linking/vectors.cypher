// Every document's vector, and the state of its list of neighbours, in the order of the hashes.
// Parameters: collection
// Columns: keys, vectors, floors, twins (one of each for a document), waiting (the keys to relate)
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
WITH substring(d.semkg_id, size($collection) + 1) AS key, d.hash AS hash, d.fingerprint AS mark,
  d.vector AS vector, d.floor AS floor, d.twin AS twin, d.pending AS pending
ORDER BY hash, mark, key
RETURN collect(key) AS keys, collect(vector) AS vectors, collect(coalesce(floor, 0)) AS floors,
  collect(coalesce(twin, false)) AS twins,
  collect(CASE pending WHEN 'relate' THEN key END) AS waiting

// The documents of a collection without their texts, and the keys of their syndicated copies.
// Parameters: collection, names (null for all documents)
// Columns: rows (each key, id, hash, date, title, source, origin, read, events, vector, copies)
MATCH (d:Document)
WHERE d.semkg_id STARTS WITH $collection + '/' AND ($names IS NULL OR d.name IN $names)
RETURN collect([
  d.key, d.id, d.hash, toString(d.date), d.title, d.source, d.origin, d.read, d.events, d.vector,
  [(d)-[:RELATED {copy: true}]->(other) WHERE other.semkg_id IS NOT NULL | other.key]
]) AS rows

// Every document of a collection without its text, and the keys of its syndicated copies.
// Parameters: collection
// Columns: rows (each key, id, hash, date, title, source, origin, read, events, vector, copies)
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
RETURN collect([
  d.key, d.id, d.hash, toString(d.date), d.title, d.source, d.origin, d.read, d.events, d.vector,
  [(d)-[:RELATED {copy: true}]->(other) | other.key]
]) AS rows

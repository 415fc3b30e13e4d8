// The entities whose keys hold one of some pieces, or begin or end with one of some words. A piece
// that begins with a slash must begin the key, and the piece '' gives all.
// Parameters: collection, pieces, ends (true, by word)
// Columns: entities (each key, name, kind, and its mentions as [document key, count, aliases])
MATCH (n:Entity) WHERE n.semkg_id STARTS WITH $collection + '/'
WITH n, substring(n.semkg_id, size($collection)) AS id
WITH n, id, split(substring(id, 1), ' ') AS words
WHERE $ends[words[0]] OR $ends[words[-1]] OR any(piece IN $pieces WHERE id CONTAINS piece)
RETURN collect([n.key, n.name, n.kind, [(d)-[m:MENTIONS]->(n) | [d.key, m.count, m.aliases]]])
  AS entities

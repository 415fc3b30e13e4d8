// The entities whose keys hold one of some words. The word '' gives all.
// Parameters: collection, words
// Columns: entities (each key, name, kind, and its mentions as [document key, count, aliases])
MATCH (n:Entity) WHERE n.semkg_id STARTS WITH $collection + '/'
  AND any(word IN $words WHERE substring(n.semkg_id, size($collection) + 1) CONTAINS word)
RETURN collect([n.key, n.name, n.kind, [(d)-[m:MENTIONS]->(n) | [d.key, m.count, m.aliases]]])
  AS entities

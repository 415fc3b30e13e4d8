// Gives entities the name and kind that most of their documents use, and deletes those with none.
// A new mention that agrees with its entity changes nothing, which spares counting a common one.
// Parameters: collection, changes (each a key, then the name and kind of a new mention or nothing)
// Columns: none
UNWIND $changes AS change
MATCH (n:Entity {semkg_id: $collection + '/' + change[0]})
WHERE NOT coalesce(n.name = change[1] AND n.kind = change[2], false)
WITH DISTINCT n
CALL (n) {
  OPTIONAL MATCH (n)<-[m:MENTIONS]-(d) WHERE d.semkg_id IS NOT NULL
  WITH m.name AS name, m.kind AS kind, count(m) AS votes
  RETURN name, kind ORDER BY votes DESC, name DESC, kind DESC LIMIT 1
}
SET n.name = name, n.kind = kind
WITH n WHERE n.name IS NULL
DETACH DELETE n

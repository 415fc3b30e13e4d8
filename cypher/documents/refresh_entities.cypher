// Gives entities the name and kind that most of their documents use, and deletes those with none.
// Parameters: collection, keys
// Columns: none
UNWIND $keys AS key
MATCH (n:Entity {semkg_id: $collection + '/' + key})
CALL (n) {
  OPTIONAL MATCH (n)<-[m:MENTIONS]-(d) WHERE d.semkg_id IS NOT NULL
  WITH m.name AS name, m.kind AS kind, count(m) AS votes
  RETURN name, kind ORDER BY votes DESC, name DESC, kind DESC LIMIT 1
}
SET n.name = name, n.kind = kind
WITH n WHERE n.name IS NULL
DETACH DELETE n

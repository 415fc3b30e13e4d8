// The entities that most documents mention, in that order.
// Parameters: collection, limit
// Columns: entities (each key, documents)
MATCH (n:Entity) WHERE n.semkg_id STARTS WITH $collection + '/'
WITH n, COUNT { (n)<-[:MENTIONS]-() } AS documents ORDER BY documents DESC LIMIT $limit
RETURN collect([n.key, documents]) AS entities

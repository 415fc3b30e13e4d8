// Those pairs of entities in which every document of the first is related to one of the second.
// Parameters: collection, pairs (each two keys)
// Columns: pair
UNWIND $pairs AS pair
MATCH (bare:Entity {semkg_id: $collection + '/' + pair[0]})
MATCH (full:Entity {semkg_id: $collection + '/' + pair[1]})
WHERE NOT EXISTS {
  MATCH (d)-[:MENTIONS]->(bare) WHERE NOT EXISTS { (d)-[:RELATED]-()-[:MENTIONS]->(full) }
}
RETURN pair

// Deletes documents with all that they hold, and marks their neighbours to be related anew.
// Parameters: collection, keys
// Columns: entities (the keys of those that one of them mentioned)
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
WITH d, [(d)-[:MENTIONS]->(n) WHERE n.semkg_id IS NOT NULL | n.key] AS entities
CALL (d) {
  MATCH (d)-[:RELATED]-(other) WHERE other.semkg_id IS NOT NULL
  SET other.pending = 'relate'
}
CALL (d) {
  MATCH (d)-[:HAS_SENTENCE]->(s)
  CALL (s) {
    MATCH (s)-[:STATES]->(e)
    CALL (e) {
      MATCH (e)-[:HAS_ARGUMENT]->(a)
      DETACH DELETE a
    }
    DETACH DELETE e
  }
  DETACH DELETE s
}
DETACH DELETE d
RETURN entities

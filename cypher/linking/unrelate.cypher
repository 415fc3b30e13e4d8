// Deletes the RELATED edges of some documents that neither end lists, with their SIMILAR edges.
// Parameters: collection, keys
// Columns: none
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})-[r:RELATED]-(other)
WHERE NOT other.key IN d.nearest AND NOT d.key IN other.nearest
WITH DISTINCT r
WITH r, startNode(r) AS a, endNode(r).key AS b
CALL (a, b) {
  MATCH (a)-[:HAS_SENTENCE]->()-[:STATES]->()-[similar:SIMILAR]->(e)
  WHERE e.document = b
  DELETE similar
}
DELETE r

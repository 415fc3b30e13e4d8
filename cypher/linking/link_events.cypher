// Creates SIMILAR edges between the events of two documents, or of one.
// Parameters: collection, pairs (each key, key, and links as [index, index, weight, lin])
// Columns: none
UNWIND $pairs AS pair
WITH $collection + '/' + pair[0] + '/' AS sources, $collection + '/' + pair[1] + '/' AS targets,
  pair[2] AS links
UNWIND links AS link
MATCH (a:Event {semkg_id: sources + link[0]})
MATCH (b:Event {semkg_id: targets + link[1]})
CREATE (a)-[:SIMILAR {weight: link[2], lin: link[3]}]->(b)

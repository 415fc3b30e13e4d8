// Stores analysed documents that are not stored yet, and marks them as waiting to be related.
// Parameters: collection, documents (see semkg/graph/rows.py)
// Columns: none
UNWIND $documents AS document
CREATE (d:Document {collection: $collection, pending: 'relate'})
SET d += document.properties, d.semkg_id = $collection + '/' + document.properties.key
FOREACH (mention IN document.mentions |
  MERGE (n:Entity {semkg_id: $collection + '/' + mention.key})
  ON CREATE SET n.collection = $collection, n.key = mention.key
  CREATE (d)-[m:MENTIONS]->(n)
  SET m = mention.properties
)
WITH d, document, [mention IN document.mentions | mention.key] AS keys
CALL (keys) {
  UNWIND range(0, size(keys) - 1) AS i
  MATCH (n:Entity {semkg_id: $collection + '/' + keys[i]})
  WITH i, n ORDER BY i
  RETURN collect(n) AS entities
}
UNWIND document.sentences AS sentence
CREATE (d)-[:HAS_SENTENCE]->(s:Sentence {
  collection: $collection, index: sentence.index, kind: sentence.kind, text: sentence.text,
  start: sentence.start, end: sentence.end
})
WITH d, entities, s, sentence
UNWIND sentence.events AS event
CREATE (s)-[:STATES]->(e:Event {
  collection: $collection, semkg_id: d.semkg_id + '/' + event.index, document: d.key,
  index: event.index, position: event.position, text: event.text, lemma: event.lemma,
  negated: event.negated, modality: event.modality, condition: event.condition,
  speaker: event.speaker, date: event.date
})
WITH entities, e, event
UNWIND event.arguments AS argument
CREATE (e)-[:HAS_ARGUMENT {role: argument.role}]->(a:Argument {
  collection: $collection, text: argument.text, lemma: argument.lemma,
  start: argument.start, end: argument.end
})
WITH entities, a, argument
UNWIND argument.entities AS reference
WITH a, entities[reference[0]] AS n, reference[1] AS head
CREATE (a)-[:REFERS_TO {head: head}]->(n)

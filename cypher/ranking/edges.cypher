// The SIMILAR edges from the events of some documents to those of any that has an offset. An event's
// number is its document's offset plus its index.
// Parameters: collection, keys, offsets (by key), least (a weight)
// Columns: sources, targets, weights
UNWIND $keys AS key
MATCH (:Document {semkg_id: $collection + '/' + key})-[:HAS_SENTENCE]->()-[:STATES]->(a)
WITH a, $offsets[key] + a.index AS source
MATCH (a)-[r:SIMILAR]->(b)
WITH source, r.weight AS weight, b WHERE weight >= $least
WITH source, weight, $offsets[b.document] + b.index AS target WHERE target IS NOT NULL
RETURN collect(source) AS sources, collect(target) AS targets, collect(weight) AS weights

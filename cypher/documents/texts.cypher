// Documents as they were given.
// Parameters: collection, keys
// Columns: text, id, date, title, source, origin
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN d.text AS text, d.id AS id, d.date AS date, d.title AS title, d.source AS source,
  d.origin AS origin

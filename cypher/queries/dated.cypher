// Some documents or all, the latest first and else in the catalogue's order.
// Parameters: collection, keys (true, by key; null for all)
// Columns: documents (each key, name, date, source)
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
WITH d, substring(d.semkg_id, size($collection) + 1) AS key WHERE $keys IS NULL OR $keys[key]
WITH key, d.name AS name, toString(d.date) AS date, d.source AS source, d.hash AS hash,
  d.title AS title
ORDER BY coalesce(date, '') DESC, hash, coalesce(title, ''), coalesce(source, ''), key
RETURN collect([key, name, date, source]) AS documents

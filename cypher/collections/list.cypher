// Every collection but the scratch ones of one-off summaries.
// Parameters: none
// Columns: name, format, documents, events, first, last
MATCH (c:Collection) WHERE c.semkg_id IS NOT NULL AND NOT c.name STARTS WITH '~'
OPTIONAL MATCH (d:Document)
WHERE d.semkg_id STARTS WITH c.name + '/' AND d.removed IS NULL
RETURN c.name AS name, c.format AS format, count(d) AS documents, sum(d.events) AS events,
  min(d.date) AS first, max(d.date) AS last
ORDER BY name

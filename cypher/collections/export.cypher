// All that a collection holds and that cannot be derived again.
// Parameters: collection
// Columns: merges, documents (each text, id, date, title, source, origin, read)
MATCH (c:Collection {semkg_id: $collection})
OPTIONAL MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/' AND d.removed IS NULL
RETURN coalesce(c.merges, []) AS merges,
  collect(d {.text, .id, date: toString(d.date), .title, .source, .origin, .read}) AS documents

// A collection's size, and what an interrupted writer or an older analysis has left to do.
// Parameters: collection, analysis
// Columns: revision, documents, unlinked, removed, imported (four counts),
//   outdated (document keys); no row if there is no such collection
MATCH (c:Collection {semkg_id: $collection})
OPTIONAL MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
RETURN c.revision AS revision, count(d) AS documents,
  count(d.pending) AS unlinked, count(d.removed) AS removed,
  count(CASE WHEN d.origin STARTS WITH 'import:' THEN 1 END) AS imported,
  collect(CASE WHEN d.analysis <> $analysis THEN d.key END) AS outdated

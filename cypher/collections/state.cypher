// A collection's format, and what an interrupted writer or an older analysis has left to do.
// Parameters: collection, analysis
// Columns: format, revision, unlinked (a count), outdated (document keys); no row if there is none
MATCH (c:Collection {semkg_id: $collection})
OPTIONAL MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
RETURN c.format AS format, c.revision AS revision, count(d.pending) AS unlinked,
  collect(CASE WHEN d.analysis <> $analysis THEN d.key END) AS outdated

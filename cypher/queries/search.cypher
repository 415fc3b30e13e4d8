// The documents that hold any of some stems. It reads one string of each document, and no event.
// Parameters: collection, stems (each between spaces)
// Columns: found (each a key, and the positions of the stems that it holds)
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
WITH d, d.stems AS own
WITH d, [i IN range(0, size($stems) - 1) WHERE own CONTAINS $stems[i]] AS held WHERE held <> []
RETURN collect([d.key, held]) AS found

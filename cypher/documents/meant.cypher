// The names of the documents that a user may mean: those within a text, and those from some files.
// Parameters: collection, text, origins
// Columns: names
MATCH (d:Document) WHERE d.semkg_id STARTS WITH $collection + '/'
WITH d, d.name AS name WHERE $text CONTAINS name OR d.origin IN $origins
RETURN collect(name) AS names

// Creates a collection if need be, and locks it against other writers until the transaction ends.
// Parameters: collection, format, user
// Columns: format
MERGE (c:Collection {semkg_id: $collection})
ON CREATE SET c.collection = $collection, c.name = $collection, c.format = $format,
  c.owner = $user, c.revision = 0
SET c.revision = c.revision + 1
RETURN c.format AS format

// Creates a collection if there is none.
// Parameters: collection, format, user
// Columns: none
MERGE (c:Collection {semkg_id: $collection})
ON CREATE SET c.collection = $collection, c.name = $collection, c.format = $format,
  c.owner = $user, c.revision = 0, c.birth = randomUUID()

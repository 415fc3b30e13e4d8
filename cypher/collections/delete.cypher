// Deletes the node of a collection that has no documents left.
// Parameters: collection
// Columns: none
MATCH (c:Collection {semkg_id: $collection})
DETACH DELETE c

// The plain names of some documents, by which the catalogue lists a part of a collection.
// Parameters: collection, keys
// Columns: names
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN collect(d.name) AS names

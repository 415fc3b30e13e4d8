// Marks documents as read, unless they were replaced meanwhile.
// Parameters: collection, documents (each key, hash)
// Columns: none
UNWIND $documents AS document
MATCH (d:Document {semkg_id: $collection + '/' + document[0]}) WHERE d.hash = document[1]
SET d.read = true

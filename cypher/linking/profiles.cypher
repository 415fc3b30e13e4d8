// What linking needs to know of documents.
// Parameters: collection, keys
// Columns: key, profile, shingles
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN key, d.profile AS profile, d.shingles AS shingles

// Which of some documents are stored, and in which version.
// Parameters: collection, keys
// Columns: key, fingerprint, analysis, read
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN key, d.fingerprint AS fingerprint, d.analysis AS analysis, d.read AS read

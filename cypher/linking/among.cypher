// Some documents of a lean collection, with what it takes to link their events.
// Parameters: collection, keys
// Columns: key, profile, related (the keys that its RELATED edges point to)
UNWIND $keys AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
RETURN key, d.profile AS profile, [(d)-[:RELATED]->(other) | other.key] AS related

// Adds an export's merge rules and read marks to those that a collection has.
// Parameters: collection, merges, read (document keys)
// Columns: none
MATCH (c:Collection {semkg_id: $collection})
WITH c, coalesce(c.merges, []) AS own
WITH c, own + [rule IN $merges WHERE NOT rule IN own] AS merges
SET c.merges = CASE WHEN size(merges) > 0 THEN merges END
WITH c
UNWIND $read AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
SET d.read = true

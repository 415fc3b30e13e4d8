// What ranking/positions gives, for a lean collection, whose documents list their events' positions.
// Parameters: collection, offsets (by key)
// Columns: nodes, positions
UNWIND keys($offsets) AS key
MATCH (d:Document {semkg_id: $collection + '/' + key})
WITH $offsets[key] AS first, d.positions AS listed
UNWIND range(0, size(listed) - 1) AS i
RETURN collect(first + i) AS nodes, collect(listed[i]) AS positions

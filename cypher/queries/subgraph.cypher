// A collection's events, each with its arguments and the SIMILAR edges that leave it.
// Parameters: collection
// Columns: event, arguments (each role and properties), similar (each target's id and properties)
MATCH (e:Event) WHERE e.semkg_id STARTS WITH $collection + '/'
RETURN e {.*, date: toString(e.date)} AS event,
  [(e)-[r:HAS_ARGUMENT]->(a) | [r.role, properties(a)]] AS arguments,
  [(e)-[r:SIMILAR]->(other) | [other.semkg_id, properties(r)]] AS similar

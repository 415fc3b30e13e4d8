// The words of some events.
// Parameters: collection, events (each its document's key and its index)
// Columns: texts (each key, index, text)
UNWIND $events AS event
MATCH (e:Event {semkg_id: $collection + '/' + event[0] + '/' + event[1]})
RETURN collect([event[0], event[1], e.text]) AS texts

// The scratch collections of this user's one-off summaries.
// Parameters: user
// Columns: name
MATCH (c:Collection) WHERE c.semkg_id STARTS WITH '~' AND c.owner = $user
RETURN c.name AS name

// Makes `semkg_id` the key of Collection nodes. Other programs' nodes have no such property.
// Parameters: none
// Columns: none
CREATE CONSTRAINT semkg_collection IF NOT EXISTS FOR (n:Collection) REQUIRE n.semkg_id IS UNIQUE

// Makes `semkg_id` the key of Entity nodes. Other programs' nodes have no such property.
// Parameters: none
// Columns: none
CREATE CONSTRAINT semkg_entity IF NOT EXISTS FOR (n:Entity) REQUIRE n.semkg_id IS UNIQUE

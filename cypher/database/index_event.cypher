// Makes `semkg_id` the key of Event nodes. Other programs' nodes have no such property.
// Parameters: none
// Columns: none
CREATE CONSTRAINT semkg_event IF NOT EXISTS FOR (n:Event) REQUIRE n.semkg_id IS UNIQUE

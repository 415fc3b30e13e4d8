// Makes `semkg_id` the key of Document nodes. Other programs' nodes have no such property.
// Parameters: none
// Columns: none
CREATE CONSTRAINT semkg_document IF NOT EXISTS FOR (n:Document) REQUIRE n.semkg_id IS UNIQUE

"""The store in Neo4j and the calls to GDS. Nothing else knows the driver."""

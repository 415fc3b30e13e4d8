"""What semkg downloads and runs for itself: the local Neo4j server and the parser's model."""

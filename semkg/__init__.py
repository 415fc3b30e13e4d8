"""semkg: an event graph of many documents, and summaries with sources."""

"""Questions to the stored graph. Each answer is a table."""

"""`semkg serve`: the facade over HTTP, and a page on which to read a story and check it."""

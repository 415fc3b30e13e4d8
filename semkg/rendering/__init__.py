"""Results as text, in the shapes that the command line and the service share."""

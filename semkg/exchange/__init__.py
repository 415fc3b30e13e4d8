"""Collections as files: semkg's own export, and GraphML."""

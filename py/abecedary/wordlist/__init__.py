"""Word lists: reading them, and the index that the searches share."""

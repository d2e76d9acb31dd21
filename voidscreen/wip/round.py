"""Nothing to list."""

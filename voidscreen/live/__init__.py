"""Live pages: a stream of revision numbers that holds no thread and no database connection."""

"""The referee's own tables, rolled into the log."""

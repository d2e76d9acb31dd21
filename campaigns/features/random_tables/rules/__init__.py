"""What a table is, how a typed one is read, and rolling on it."""

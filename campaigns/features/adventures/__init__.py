"""Adventures: the scenes that a referee prepares, and runs the evening from."""

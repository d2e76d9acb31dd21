"""Days that pass between adventures, and what they heal."""

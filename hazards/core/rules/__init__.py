"""The rules of hazard scenes."""

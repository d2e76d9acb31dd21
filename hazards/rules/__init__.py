"""The rules of hazards."""

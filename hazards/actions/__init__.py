"""The forms of hazards."""

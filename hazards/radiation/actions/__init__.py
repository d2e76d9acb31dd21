"""The forms of radiation."""

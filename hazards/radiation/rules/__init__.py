"""The rules of radiation."""

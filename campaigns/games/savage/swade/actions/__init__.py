"""The Adventure Edition's forms."""

"""The Adventure Edition's forms for a fight."""

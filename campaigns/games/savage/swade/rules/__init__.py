"""The Adventure Edition's sheet, its rows, and the rules in which it differs."""

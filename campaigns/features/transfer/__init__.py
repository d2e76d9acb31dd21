"""Exporting and importing a whole campaign or one character."""

"""The odds of a search."""

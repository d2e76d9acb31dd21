"""The rules and odds of a search."""

"""Deluxe's sheet, its rows, and the rules in which it differs."""

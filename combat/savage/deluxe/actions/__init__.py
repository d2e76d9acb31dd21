"""Deluxe's forms for a fight."""

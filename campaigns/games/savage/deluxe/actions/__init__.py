"""Deluxe's forms."""

"""Deluxe's own manoeuvres, and the rules of a fight in which it differs."""

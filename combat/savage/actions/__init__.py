"""The forms of a Savage Worlds fight."""

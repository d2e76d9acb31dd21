"""The forms of a Savage Worlds sheet."""

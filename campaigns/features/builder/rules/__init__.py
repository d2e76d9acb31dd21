"""The plan of a character, what a tap does to it, and the command that finishes it."""

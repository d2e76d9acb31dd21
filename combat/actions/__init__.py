"""The forms of a fight in any game."""

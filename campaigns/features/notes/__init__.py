"""Notes on a character or an encounter, the player's and the referee's. They are outside undo."""

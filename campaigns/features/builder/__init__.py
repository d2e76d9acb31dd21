"""The pages on which a player builds a character, and the draft that they keep."""

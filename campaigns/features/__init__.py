"""One folder for each thing that a referee or a player can use, whatever the game."""

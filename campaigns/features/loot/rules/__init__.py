"""The commands that move and trade items and money."""

"""The forms that move and trade items and money."""

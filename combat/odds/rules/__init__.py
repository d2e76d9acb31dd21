"""The odds of each game's attacks."""

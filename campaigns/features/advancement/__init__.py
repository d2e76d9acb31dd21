"""Awards of experience and money, game nights, and a character's career."""

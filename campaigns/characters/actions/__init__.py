"""The forms about a character."""

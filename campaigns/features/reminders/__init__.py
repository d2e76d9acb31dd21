"""Reminders that ring on the game clock."""

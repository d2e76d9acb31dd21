"""Hazards in any game: radiation and mutation, solar flares, and searches."""

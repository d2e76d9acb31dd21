"""The rules of solar flares."""

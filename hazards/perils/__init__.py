"""Gravity, falls, fire, poison and disease."""

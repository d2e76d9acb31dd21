"""Savage Worlds. Its fights are in combat/savage/."""

"""Savage Worlds fights."""

"""Modules that features.py has yet to list."""

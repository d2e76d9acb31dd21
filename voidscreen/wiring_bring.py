"""Temporary wiring."""

"""Searching people for what they carry."""

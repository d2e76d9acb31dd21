"""Stored formats change by numbered steps. One chain upgrades both a database and an older file.

docs/file-formats.md says how to add a step.
"""

"""Exposure to vacuum, bad air, cold, heat and want, and the suits that keep them out."""

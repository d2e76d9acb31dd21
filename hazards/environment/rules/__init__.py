"""Exposure to vacuum, bad air, cold and want, and the suits that keep them out."""

"""Things that are counted off: a weapon's shots, and a sheet's own counters."""

"""The list of fights and hazard scenes."""

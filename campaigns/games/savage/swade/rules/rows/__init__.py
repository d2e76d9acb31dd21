"""The rows that the Adventure Edition's ability tables begin with: names and rules only."""

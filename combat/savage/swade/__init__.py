"""What only a fight in the Adventure Edition (SWADE) has."""

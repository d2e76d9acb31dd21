"""What only the Adventure Edition (SWADE) has. What both editions have is in the packages beside this."""

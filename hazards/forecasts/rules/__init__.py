"""What a forecast starts from, what it can try, and how it is played."""

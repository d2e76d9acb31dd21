"""What only Savage Worlds Deluxe has. What both editions have is in the packages beside this."""

"""What an Advance can buy in Savage Worlds."""

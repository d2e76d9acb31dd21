"""What the files hold, and reading one that nobody has vouched for."""

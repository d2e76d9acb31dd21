"""The rules of gravity, falls, fire and poison."""

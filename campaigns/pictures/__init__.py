"""Portraits and other pictures: taking them in, keeping them, and serving them to those who may see them."""

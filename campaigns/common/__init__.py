"""Small Django helpers that know nothing of campaigns."""

"""Showing exact odds: on forms and prompts, and on pages of their own. Each game works out its own."""

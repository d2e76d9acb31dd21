"""Exact odds, on forms and prompts and on pages of their own."""

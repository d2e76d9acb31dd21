"""The Savage Worlds sheet, trait rolls, Bennies, damage and healing."""

"""A campaign's name, settings and house tables, and each person's choice of dice."""

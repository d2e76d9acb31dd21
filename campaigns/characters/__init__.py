"""What can be done with a sheet in any game: its commands, forms and pages."""

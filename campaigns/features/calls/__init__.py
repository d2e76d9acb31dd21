"""The referee calls for a roll from several characters at once."""

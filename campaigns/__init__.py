"""Campaigns, their characters and their log: all that combat and hazards rest on."""

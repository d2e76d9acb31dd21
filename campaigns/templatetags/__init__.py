"""The template tags of campaign pages."""

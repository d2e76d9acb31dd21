"""The ways in to a forecast, from other pages."""

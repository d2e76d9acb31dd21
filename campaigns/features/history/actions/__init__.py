"""The forms that the frame shows around every page."""

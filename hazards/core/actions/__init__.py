"""The forms of a hazard scene, and what all hazard forms share."""

"""The forms for exposure, Fatigue, suits and air."""

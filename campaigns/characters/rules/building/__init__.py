"""Building and advancing a character: what every game shares, and what each has to supply."""

"""Action Cards, attacks, Hold and Tricks."""

"""Playing a prepared fight many times on copies, to see how it is likely to go."""

"""One rehearsed fight, and the tally of many."""

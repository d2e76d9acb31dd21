"""The Clock page, and the referee's hand on the clock."""

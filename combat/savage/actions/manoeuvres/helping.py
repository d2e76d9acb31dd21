"""Its forms have moved to deluxe/."""

"""What only a Deluxe fight has."""

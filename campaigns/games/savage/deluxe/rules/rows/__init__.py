"""The Edges, Hindrances and Special Abilities that the Deluxe tables begin with: names and rules only."""

"""What every hazard shares: scenes, and the means to list things on a page."""

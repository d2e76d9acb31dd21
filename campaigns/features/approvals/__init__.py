"""What waits for the referee: sheets to accept, and changes that players propose."""

"""The shared screen: the table as a spectator sees it, for a TV."""

"""Changes that a player asks for in a sheet that the referee has accepted."""

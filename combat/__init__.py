"""Fights: the order of play, each game's attacks, the odds, and rehearsal."""

"""The NPCs that a new campaign's library begins with."""

from campaigns.games.savage.rules.starters import starters

STARTERS = starters({})

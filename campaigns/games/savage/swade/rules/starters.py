"""The NPCs that a new campaign's library begins with."""

from campaigns.engine.games import Starter

STARTERS: list[Starter] = []

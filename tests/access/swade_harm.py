"""The Adventure Edition's first aid."""

from tests.access.world import PLAYERS_ACTIONS

PLAYERS_ACTIONS |= {"stabilise"}

"""Calls for a roll."""

from tests.access.world import PLAYERS_ACTIONS

PLAYERS_ACTIONS |= {"dismiss_call"}

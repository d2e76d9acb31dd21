"""What a player can do for Power Points in the Adventure Edition."""

from tests.access.world import PLAYERS_ACTIONS

PLAYERS_ACTIONS |= {"buy_points", "tire_for_points"}

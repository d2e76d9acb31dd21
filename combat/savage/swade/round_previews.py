"""The odds of interrupting from Hold, and of inspiring."""

from fractions import Fraction

from campaigns.engine.chances import beats
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.store.viewer import Viewer
from combat.odds.previews import command_odds, worded
from combat.savage.rules.hold import Interrupt
from combat.savage.rules.odds import success_chance
from combat.savage.swade.rules.inspiring import Inspire


def quicker_chance(holder: RollRequest, rival: RollRequest) -> Fraction:
    """Any total can win, and any roll but a Critical Failure beats one."""
    return beats(holder, rival, holder.bonus + 1, fumble_loses=True)


@command_odds(Interrupt, game=SWADE)
def interruption(viewer: Viewer, state: State, command: Interrupt, requests: list[RollRequest]) -> str:
    return worded({"Wins": quicker_chance(*requests)})


@command_odds(Inspire, game=SWADE)
def inspiration(viewer: Viewer, state: State, command: Inspire, requests: list[RollRequest]) -> str:
    return worded({"+1 or more": success_chance(requests[0]), "+2": success_chance(requests[0], 1)})

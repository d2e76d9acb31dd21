"""Being Shaken, and how it passes when there is no turn on which to recover."""

from collections.abc import Iterator

from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.events import EventType
from campaigns.engine.gametime import ROUND
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import lose_hold

PASSED = EventType(
    "savage.shaken_passed", "harm", "{actor} is no longer Shaken.", rule="savage#shaken", tone="quiet"
)


def shake(play: Play, character: Savage) -> None:
    """Make him Shaken, unless he has fallen. The caller tells of it."""
    character.shaken = character.up
    if character.shaken and not play.in_fight(character):
        character.shaken_at = play.now
    if character.effects:
        lose_hold(play, character)


def steady(play: Play, character: Savage) -> None:
    """End Shaken with no roll."""
    if character.shaken:
        character.shaken, character.shaken_at = False, None
        play.log(PASSED, character)


def _passing(state: State) -> Iterator[Due]:
    """Outside a fight it lasts a round. Someone stored with no time is overdue."""
    for character in state.all(Savage, timed=True):
        if character.shaken and not state.in_fight(character):
            at = state.now if character.shaken_at is None else character.shaken_at + ROUND
            yield Due(at, "Shaken ends", character.id)


def _pass(play: Play, due: Due) -> None:
    steady(play, play.get(Savage, due.who))


Timer("savage.shaken", Order.EFFECTS, _passing, _pass)

"""Falling and rising, in any game, and what magic can draw out of a body."""

from collections.abc import Callable, Collection
from typing import Any

from campaigns.characters.rules.effects import CLEANUPS, attach
from campaigns.engine.characters import WORSE, Character, Condition, Effect
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry

LAID_LOW = "laid low"  # The source of an effect that keeps him down while it lasts.

CAME_ROUND = EventType("harm.came_round", "harm", "{actor} is up again.", rule="table#fatigue", tone="good")
PERISHED = EventType("harm.perished", "harm", "{actor} dies of {cause}.", tone="bad")

# Each removes so many points of a hazard's from someone whom a power has cleansed.
PURGES: Registry[Callable[[Play, Character, int], None]] = Registry("hazard that a power purges")
# What a game calls the power that does so.
PURGING_POWER: Registry[str] = Registry("name of the power that purges")
USUAL_PURGE = "Greater Healing"
PURGING_POWER.add("", USUAL_PURGE)
# By its name, each way that a game has of dying slowly: the seconds in which it is likely to run its course
# for this character, or 0 if he is not in it.
CRISES: Registry[Callable[[Any], int]] = Registry("crisis")
# Each is told of someone whom an attack has wounded or cost Stamina, of any attacker, and of its tags.
AFTER_WOUNDING: Registry[Callable[[Play, Character, Character | None, Collection[str]], None]] = Registry(
    "consequence of an attack's wound"
)


def worsen(play: Play, character: Character, state: Condition) -> None:
    """A roll on a table never improves a state. A worse one stops the referee's clock move."""
    if state != "up":
        character.fainted = False
    if WORSE.index(state) > WORSE.index(character.state):
        character.state = state
        play.stops.append(f"{character.name} is {state}")


def faint(play: Play, character: Character) -> None:
    """Put him down with no wound. The caller tells of it, and then has the game `let_go`."""
    if character.up:
        worsen(play, character, "down")
        play.game.fall(play, character, "down")
        character.fainted = True


def held_down(character: Character) -> bool:
    """Whether something other than a wound keeps him down."""
    return character.spent or any(effect.source == LAID_LOW for effect in character.effects.values())


def rise(character: Character) -> None:
    """No wound keeps him down any more, though something else may."""
    character.fainted = held_down(character)
    character.state = "down" if character.fainted else "up"


def come_round(character: Character) -> None:
    """One thing that kept him down has passed."""
    if character.fainted and character.state == "down":
        rise(character)


def lay_low(play: Play, character: Character, effect: Effect) -> None:
    """Put him down for as long as the effect lasts. The caller tells of it, and has the game `let_go`."""
    effect.source = LAID_LOW
    attach(play, character, effect)
    faint(play, character)


def perish(play: Play, character: Character, cause: str) -> None:
    """He dies with no wound, unless his game has a way to cheat death."""
    play.game.fall(play, character, "dead")
    if character.state == "dead":
        character.fainted = False
        play.stops.append(f"{character.name} is dead")
        play.log(PERISHED, character, cause=cause)
    play.game.let_go(play, character)


def _wake(play: Play, character: Character, effect: Effect) -> None:
    if not character.up:
        come_round(character)
        if character.up:
            play.log(CAME_ROUND, character)


CLEANUPS.add(LAID_LOW, _wake)

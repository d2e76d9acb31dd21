"""The moments of a fight at which an ability or a power can step in. Each calls whatever is registered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from operator import attrgetter
from typing import NamedTuple

from campaigns.engine.dice import Roll
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.fights import SavageFight


@dataclass(kw_only=True)
class Attacked:
    """One attack on one target, after any damage has been dealt or left waiting for a Soak."""

    attacker: Savage
    target: Savage
    melee: bool
    free: bool  # It was itself a reaction.
    repeats: bool  # Its roll is a Sweep's, and has been told for an earlier target.
    rolls: list[Roll] = field(default_factory=list)  # For each die aimed at him.
    results: list[int] = field(default_factory=list)  # 0 for a miss, 1 for a hit, and more for a raise.
    damage: list[int] = field(default_factory=list)  # Of each hit that dealt any.


class Stage(IntEnum):
    """The order of the free rolls that begin a turn, and then of the steps that end it."""

    REGENERATION = auto()
    BLEEDING = auto()
    STUNNED = auto()
    SHAKEN = auto()
    RESISTING = auto()  # Free rolls against lasting powers.
    STATES = auto()
    DURATIONS = auto()


class Step(NamedTuple):
    stage: Stage
    run: Callable[[Play, SavageFight, Savage], None]


# Before the deal, in the first round too.
ROUND_BEGINS: Registry[Callable[[Play, SavageFight], None]] = Registry("step of a round's beginning")
CARD_DEALT: Registry[Callable[[Play, SavageFight, Savage], None]] = Registry("consequence of a card")
# After whatever lasted until his turn has ended, and before its free rolls.
TURN_BEGINS: Registry[Callable[[Play, SavageFight, Savage], None]] = Registry("step of a turn's beginning")
FREE_ROLLS: Registry[Step] = Registry("free roll of a turn's beginning", attrgetter("stage"))
# Each says whether he has a decision open that his free rolls wait for. Its answer then makes them.
FREE_ROLLS_WAIT: Registry[Callable[[Play, Savage], bool]] = Registry("reason for free rolls to wait")
# Once for each turn that began, unless he leaves the fight first. Only the Adventure Edition marks it.
TURN_ENDS: Registry[Step] = Registry("step of a turn's end", attrgetter("stage"))
AFTER_ATTACK: Registry[Callable[[Play, Attacked], None]] = Registry("consequence of an attack")


def make_free_rolls(play: Play, fight: SavageFight, character: Savage) -> None:
    """Those that he has not yet made in this turn."""
    if any(waits(play, character) for waits in FREE_ROLLS_WAIT.of(play.game).values()):
        return
    fighter = fight.fighters[character.id]
    for key, step in FREE_ROLLS.of(play.game).items():
        if not fighter.has_rolled(key):
            before = play.roll_count
            step.run(play, fight, character)
            if play.roll_count > before:
                fighter.note_roll(key)

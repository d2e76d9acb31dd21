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
    ails: Callable[[Savage], object] | None = None  # Whether he has what a free roll would end.


# Before the deal, in the first round too.
ROUND_BEGINS: Registry[Callable[[Play, SavageFight], None]] = Registry("step of a round's beginning")
CARD_DEALT: Registry[Callable[[Play, SavageFight, Savage], None]] = Registry("consequence of a card")
# After whatever lasted until his turn has ended, and before its free rolls.
TURN_BEGINS: Registry[Callable[[Play, SavageFight, Savage], None]] = Registry("step of a turn's beginning")
FREE_ROLLS: Registry[Step] = Registry("free roll of a turn's beginning", attrgetter("stage"))
# Once for each turn that began, unless he leaves the fight first. Only the Adventure Edition marks it.
TURN_ENDS: Registry[Step] = Registry("step of a turn's end", attrgetter("stage"))
AFTER_ATTACK: Registry[Callable[[Play, Attacked], None]] = Registry("consequence of an attack")

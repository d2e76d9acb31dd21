"""What any area attack has, a weapon's or a power's: a miss that lands elsewhere, and getting clear of it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.dice import Pool, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import AREA
from campaigns.games.savage.rules.traits import TARGET, successes, trait_roll

DIVING = -2
DEVIATION_BY_RANGE = {"short": 1, "medium": 2, "long": 3, "extreme": 4}

RULE = "manoeuvres#area-attacks"
DEVIATED = EventType(
    "savage.deviated", "attack", "{actor}'s {what} lands {inches}″ off, at {direction} o'clock.", rule=RULE
)
EVADED = EventType("savage.evaded", "attack", "{actor} gets clear.", rule=RULE, tone="good")
CAUGHT = EventType("savage.not_evaded", "attack", "{actor} does not get clear.", rule=RULE)


@dataclass(frozen=True, kw_only=True)
class AreaRules:
    thrown: tuple[int, ...]  # The dice of a deviation, in inches.
    fired: tuple[int, ...]
    deviated: EventType = DEVIATED
    halfway: bool = False  # A miss is off by no more than half the distance to its mark.
    meets: Literal["weakest", "sealed"]  # The Armor that counts.
    lying_is_cover: bool = False
    cones_are_opposed: bool = False  # Getting clear of one has to reach the attack's total.
    dive: str  # What the penalty for getting clear is called.


AREA_RULES: Registry[AreaRules] = Registry("set of rules for areas")
# Each says whether he cannot see it coming, given the attack's tags.
UNAWARE: Registry[Callable[[State, Savage, Collection[str]], bool]] = Registry("cause of being unaware")


def deviate(
    play: Play, attacker: Savage, what: str, band: str, *, thrown: bool, distance: int | None = None
) -> None:
    """Roll how far off a missed blast lands, and which way. `distance` is the most that its mark can be."""
    rules = AREA_RULES.for_game(attacker)
    off, direction = rolls = play.roll_all(
        [
            RollRequest("Deviation", Pool(rules.thrown if thrown else rules.fired), attacker.id),
            RollRequest("Direction", Pool((12,)), attacker.id),
        ]
    )
    inches = off.total * DEVIATION_BY_RANGE[band]
    if rules.halfway and distance is not None:
        inches = min(inches, distance // 2)
    play.log(rules.deviated, attacker, rolls=rolls, what=what, inches=inches, direction=direction.total)


def can_evade(victim: Savage) -> bool:
    return victim.up and not (victim.switch(CANNOT_ACT) or victim.switch(CANNOT_MOVE))


def is_aware(state: State, victim: Savage, tags: Collection[str] = ()) -> bool:
    return not any(caught(state, victim, tags) for caught in UNAWARE.of(victim).values())


def evasion_roll(victim: Savage, cone: int | None = None, ticks: Collection[int] = ()) -> RollRequest:
    """`cone` is the total of a cone's attack roll."""
    rules = AREA_RULES.for_game(victim)
    to_reach = cone if rules.cones_are_opposed else None
    return trait_roll(
        victim,
        "Agility",
        "Evasion",
        also=[EVASION],
        tags=[AREA],
        extra=modifiers((rules.dive, DIVING if to_reach is None else 0)),
        ticks=ticks,
        against=TARGET if to_reach is None else to_reach,
    )


def evade(
    play: Play,
    victims: Sequence[Savage],
    cone: int | None = None,
    ticks: Collection[int] = (),
    tags: Collection[str] = (),
) -> list[Savage]:
    """Each who can move, and sees it coming, tries to get clear. Returns those who are still under it."""
    able = [victim for victim in victims if can_evade(victim) and is_aware(play, victim, tags)]
    rolls = play.roll_all([evasion_roll(victim, cone, ticks) for victim in able]) if able else []
    clear = set()
    for victim, roll in zip(able, rolls, strict=True):
        if successes(roll):
            clear.add(victim.id)
        play.log(EVADED if victim.id in clear else CAUGHT, victim, rolls=[roll])
    return [victim for victim in victims if victim.id not in clear]

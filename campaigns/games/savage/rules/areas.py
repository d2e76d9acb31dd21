"""What any area attack has, a weapon's or a power's: a miss that lands elsewhere, and getting clear of it."""

from collections.abc import Collection, Sequence

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.dice import Pool, RollRequest, modifiers
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import AREA
from campaigns.games.savage.rules.traits import TARGET, successes, trait_roll

DIVING = -2
THROWN_DEVIATION, FIRED_DEVIATION = 6, 10  # The die's sides.
DEVIATION_BY_RANGE = {"short": 1, "medium": 2, "long": 3}

RULE = "manoeuvres#area-attacks"
DEVIATED = EventType(
    "savage.deviated", "attack", "{actor}'s {what} lands {inches}″ off, at {direction} o'clock.", rule=RULE
)
EVADED = EventType("savage.evaded", "attack", "{actor} gets clear.", rule=RULE, tone="good")
CAUGHT = EventType("savage.not_evaded", "attack", "{actor} does not get clear.", rule=RULE)


def deviate(play: Play, attacker: Savage, what: str, band: str, *, thrown: bool) -> None:
    """Roll how far off a missed blast lands, and which way."""
    sides = THROWN_DEVIATION if thrown else FIRED_DEVIATION
    distance, direction = rolls = play.roll_all(
        [
            RollRequest("Deviation", Pool((sides,)), attacker.id),
            RollRequest("Direction", Pool((12,)), attacker.id),
        ]
    )
    inches = distance.total * DEVIATION_BY_RANGE[band]
    play.log(DEVIATED, attacker, rolls=rolls, what=what, inches=inches, direction=direction.total)


def can_evade(victim: Savage) -> bool:
    return victim.up and not (victim.switch(CANNOT_ACT) or victim.switch(CANNOT_MOVE))


def evasion_roll(victim: Savage, cone: int | None = None, ticks: Collection[int] = ()) -> RollRequest:
    """A dive for cover or, given the total of a cone's attack roll, the roll that has to reach that."""
    return trait_roll(
        victim,
        "Agility",
        "Evasion",
        also=[EVASION],
        tags=[AREA],
        extra=modifiers(("Diving for cover", DIVING if cone is None else 0)),
        ticks=ticks,
        against=TARGET if cone is None else cone,
    )


def evade(
    play: Play, victims: Sequence[Savage], cone: int | None = None, ticks: Collection[int] = ()
) -> list[Savage]:
    """Each who can move tries to get clear. Returns those who are still under it."""
    able, clear = [victim for victim in victims if can_evade(victim)], set()
    rolls = play.roll_all([evasion_roll(victim, cone, ticks) for victim in able]) if able else []
    for victim, roll in zip(able, rolls, strict=True):
        if successes(roll):
            clear.add(victim.id)
        play.log(EVADED if victim.id in clear else CAUGHT, victim, rolls=[roll])
    return [victim for victim in victims if victim.id not in clear]

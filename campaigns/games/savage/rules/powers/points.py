"""Power Points: spending them, and how they come back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.sheets import PLAYERS_EDIT
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.knockouts import knock_out
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.terms import POINTS_EACH, RECHARGE, RULES, SOUL_DRAIN
from campaigns.games.savage.rules.sheet import MOST_POWER_POINTS, OWN_POINTS, Savage
from campaigns.games.savage.rules.traits import outcome, savage, successes, trait_roll
from campaigns.games.savage.rules.wounds import fall, lose_hold, wound

_RULE = f"{RULES}power-points"
RECHARGED = EventType(
    "savage.recharged",
    "effect",
    "{actor} regains {points:Power Point}.",
    rule=_RULE,
    audience="owner",
    tone="quiet",
    sums=("points",),
)
CORRECTED = EventType(
    "savage.power_points_set", "sheet", "{actor}'s sheet is changed: {edits}.", rule=_RULE, audience="owner"
)
SOUL_DRAINED = EventType(
    "savage.soul_drained",
    "roll",
    "{actor} reaches for more power: {outcome}.",
    "{gained:Power Point} gained.",
    rule=_RULE,
)


def pool_for(character: Savage, power: str) -> str:
    """The pool of points that pays for a power."""
    return power if character.switch(POINTS_EACH) else OWN_POINTS


def points_left(character: Savage, pool: str = OWN_POINTS) -> int:
    return max(0, character.full_power_points - character.power_spent.get(pool, 0))


def pools(character: Savage) -> dict[str, int]:
    """What is left in each of his pools."""
    if not character.full_power_points:
        return {}
    names = list(known_powers(character)) if character.switch(POINTS_EACH) else [OWN_POINTS]
    return {name: points_left(character, name) for name in names}


def change_points(state: State, character: Savage, pool: str, by: int) -> int:
    """Never below nothing, nor above a full pool. Returns how many were gained or lost."""
    full, before = character.full_power_points, points_left(character, pool)
    after = max(0, min(full, before + by))
    if after < full:
        character.power_spent[pool] = full - after
    else:
        character.power_spent.pop(pool, None)
    if not character.power_spent:
        character.recharging_since = None
    elif character.recharging_since is None:
        character.recharging_since = state.now
    return abs(after - before)


def recharge_time(character: Savage) -> int:
    """For one point."""
    rapid = character.switch(RECHARGE)
    return HOUR // max(1, rapid.value if rapid else 1)


def next_point_at(character: Savage) -> int | None:
    return (character.recharging_since or 0) + recharge_time(character) if character.power_spent else None


def _recharging(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if (at := next_point_at(character)) is not None:
            yield Due(at, "A Power Point returns", character.id, audience="owner", routine=True)


def _recharge(play: Play, due: Due) -> None:
    character = play.get(Savage, due.who)
    character.recharging_since = play.now
    gained = sum([change_points(play, character, pool, 1) for pool in list(character.power_spent)])
    play.log(RECHARGED, character, points=gained)


Timer("savage.recharge", Order.POWERS, _recharging, _recharge)


@dataclass(kw_only=True)
class SetPowerPoints(Command):
    code = "savage.set_power_points"
    label = "Correct Power Points"
    waits = False
    by_owner = True

    who: CharacterId
    left: dict[Name, Annotated[int, Meta(ge=0, le=MOST_POWER_POINTS)]]  # By pool.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if not state.setting(PLAYERS_EDIT):
            raise NotAllowed("Only the referee can change that part of a sheet.")

    def run(self, play: Play) -> None:
        character, edits = savage(play, self.who), []
        before = pools(character)
        for pool, left in self.left.items():
            if pool not in before:
                raise Refused(f"{character.name} has no points for “{pool}”.")
            if left > character.full_power_points:
                raise Refused(f"{character.name} holds {character.full_power_points} at most.")
            if change_points(play, character, pool, left - before[pool]):
                edits.append(f"{pool} {before[pool]} → {left}")
        if not edits:
            raise Refused("Nothing was changed.")
        play.log(CORRECTED, character, edits="; ".join(edits))


@dataclass(kw_only=True)
class DrainSoul(Command):
    """It is no action, so that he can cast with the points at once."""

    code = "savage.drain_soul"
    label = "Reach for Power Points"
    by_owner = True

    who: CharacterId
    points: Annotated[int, Meta(ge=1, le=30)]
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        character = savage(play, self.who)
        if not character.switch(SOUL_DRAIN):
            raise Refused(f"{character.name} has no ability that allows that.")
        require_able(character)
        if self.points > (spent := character.power_spent.get(OWN_POINTS, 0)):
            raise Refused(f"{character.name} has room for {spent} more at most.", "points")
        extra = modifiers(("Points wanted", -self.points))
        roll = play.roll(trait_roll(character, "Spirit", extra=extra, ticks=self.ticks))
        gained = change_points(play, character, OWN_POINTS, self.points) if successes(roll) else 0
        play.log(SOUL_DRAINED, character, rolls=[roll], outcome=outcome(roll), gained=gained)
        if not gained:
            wound(play, character, 1)
        if roll.total <= 1 and character.up:
            fall(play, character, "down")
            knock_out(play, character)
            lose_hold(play, character)

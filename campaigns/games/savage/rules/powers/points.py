"""Power Points: spending them, and how they come back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.building.rights import edits_freely
from campaigns.engine.abilities import Rule
from campaigns.engine.characters import Effect
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Author, Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.powers.casters import known_powers
from campaigns.games.savage.rules.powers.procedure import POWER_RULES, Recharge
from campaigns.games.savage.rules.powers.terms import POINTS_EACH, RULES, SURPLUS
from campaigns.games.savage.rules.sheet import MOST_POWER_POINTS, OWN_POINTS, Savage
from campaigns.games.savage.rules.traits import savage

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


def pool_for(character: Savage, power: str) -> str:
    """The pool of points that pays for a power."""
    return power if character.switch(POINTS_EACH) else OWN_POINTS


def _in_pool(character: Savage, pool: str) -> int:
    return max(0, character.full_power_points - character.power_spent.get(pool, 0))


def _surpluses(character: Savage) -> Iterator[tuple[Effect, Rule]]:
    return (
        (each, rule) for each in character.effects.values() for rule in each.rules if rule.what == SURPLUS
    )


def points_left(character: Savage, pool: str = OWN_POINTS) -> int:
    return _in_pool(character, pool) + sum([max(0, rule.value) for _, rule in _surpluses(character)])


def pools(character: Savage) -> dict[str, int]:
    """What is left in each of his pools."""
    if not character.full_power_points:
        return {}
    names = list(known_powers(character)) if character.switch(POINTS_EACH) else [OWN_POINTS]
    return {name: points_left(character, name) for name in names}


def change_points(state: State, character: Savage, pool: str, by: int) -> int:
    """Never below nothing, nor above a full pool. Returns how many were gained or lost."""
    spare = _spend_surplus(character, -by) if by < 0 else 0
    full, before = character.full_power_points, _in_pool(character, pool)
    after = max(0, min(full, before + by + spare))
    if after < full:
        character.power_spent[pool] = full - after
    else:
        character.power_spent.pop(pool, None)
    if not character.power_spent:
        character.recharging_since = None
    elif character.recharging_since is None:
        character.recharging_since = state.now
    elif by < 0:
        break_rest(state, character)
    return abs(after - before) + spare


def _spend_surplus(character: Savage, points: int) -> int:
    """Those past his maximum go first. Returns how many did."""
    spent = 0
    for effect, rule in list(_surpluses(character)):
        taken = max(0, min(rule.value, points - spent))
        rule.value, spent = rule.value - taken, spent + taken
        if not rule.value:
            character.effects.pop(effect.id, None)
    return spent


def break_rest(state: State, character: Savage) -> None:
    if character.power_spent and POWER_RULES.for_game(character).needs_rest:
        character.recharging_since = state.now


def next_recharge(state: State, character: Savage) -> Recharge | None:
    return POWER_RULES.for_game(character).recharge(state, character) if character.power_spent else None


def _recharging(state: State) -> Iterator[Due]:
    for character in state.all(Savage, timed=True):
        if recharge := next_recharge(state, character):
            what = "A Power Point returns" if recharge.points == 1 else "Power Points return"
            yield Due(recharge.at, what, character.id, recharge.points, audience="owner", routine=True)


def _recharge(play: Play, due: Due) -> None:
    character = play.get(Savage, due.who)
    character.recharging_since = play.now
    gained = sum([change_points(play, character, pool, due.ref) for pool in list(character.power_spent)])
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
        if not edits_freely(state, state.get(Savage, self.who)):
            raise NotAllowed("Only the referee can change that part of a sheet.")

    def run(self, play: Play) -> None:
        character, edits = savage(play, self.who), []
        before = pools(character)
        for pool, left in self.left.items():
            if pool not in before:
                raise Refused(f"{character.name} has no points for “{pool}”.")
            if left > max(character.full_power_points, before[pool]):
                raise Refused(f"{character.name} holds {character.full_power_points} at most.")
            if change_points(play, character, pool, left - before[pool]):
                edits.append(f"{pool} {before[pool]} → {left}")
        if not edits:
            raise Refused("Nothing was changed.")
        play.log(CORRECTED, character, edits="; ".join(edits))

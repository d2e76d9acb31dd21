"""Trait rolls, plain and opposed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache

import msgspec

from campaigns.engine.bounds import Bonus
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Faces, Modifier, Pool, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, Savage, trait_name

TARGET = 4
RAISE = 4
WILD_DIE = 6

OPPOSED = EventType(
    "savage.opposed",
    "roll",
    "{actor}'s {trait} against {target}'s {resisted_by}: {outcome}.",
    rule="savage#opposed-rolls",
)


@cache
def trait_dice(sides: int, wild_card: bool, count: int = 1) -> Pool:
    if wild_card:
        return Pool((*[sides] * count, WILD_DIE), keep=count, aces=True, wild=True, apart=count > 1)
    return Pool((sides,) * count, aces=True, apart=count > 1)


def trait_roll(
    character: Savage,
    trait: str,
    purpose: str = "",
    *,
    also: str = "",
    extra: Sequence[Modifier] = (),
    ticks: Collection[int] = (),
    against: int | None = TARGET,
    wounds: int | None = None,
    count: int = 1,
) -> RollRequest:
    """`also` is an effect target besides the trait. `wounds` stands in for those that he has."""
    die = character.die(trait)
    own = modifiers(
        (trait, die.bonus) if die else ("Unskilled", -2),
        ("Wounds", -(min(character.wounds, MOST_WOUNDS) if wounds is None else wounds)),
        ("Fatigue", -character.fatigue),
    )
    if character.effects:
        own += character.modifiers("all", trait.lower(), also, ticks=ticks)
    pool = trait_dice(die.sides if die else 4, character.wild_card, count)
    return RollRequest(purpose or trait, pool, character.id, [*own, *extra], against, rerollable=True)


def failed_critically(roll: Roll) -> bool:
    """The higher of the two dice is a 1 only when both are."""
    return roll.request.pool.wild and roll.natural == 1


def successes(roll: Roll, bonus: int = 0) -> int:
    """0 for a failure, 1 for a success, and one more for each raise."""
    target = TARGET if roll.request.against is None else roll.request.against
    return 0 if failed_critically(roll) else max(0, 1 + (roll.total + bonus - target) // RAISE)


def shots(roll: Roll) -> list[Roll]:
    """A burst as one roll for each Shooting die. The Wild Die goes to the lowest, where it helps most."""
    pool, faces = roll.request.pool, roll.faces
    if not pool.apart:
        return [roll]
    values = faces.values[: -1 if pool.wild else None]
    found = []
    for n, die in enumerate(faces.dice[: len(values)]):
        wild = pool.wild and n == values.index(min(values))
        own = Faces(
            trait_dice(pool.sides[0], wild), [die, faces.dice[-1]] if wild else [die], typed=faces.typed
        )
        # A Benny rerolls the whole burst, so only its first die offers one.
        request = msgspec.structs.replace(roll.request, pool=own.pool, rerollable=not n)
        found.append(Roll(request, own, own.natural, own.natural + request.bonus))
    return found


def opposed_successes(actor: Roll, defender: Roll) -> int:
    if failed_critically(actor) or actor.total < TARGET or actor.total <= defender.total:
        return 0
    return 1 + (actor.total - defender.total) // RAISE


def outcome(roll: Roll, count: int | None = None) -> str:
    count = successes(roll) if count is None else count
    if count > 2:
        return f"success with {count - 1} raises"
    return (
        "critical failure"
        if failed_critically(roll)
        else ("failure", "success", "success with a raise")[count]
    )


def savage(state: State, id: int) -> Savage:
    return state.get(Savage, present(state, id).id)


@dataclass(kw_only=True)
class RollOpposed(Command):
    code = "savage.opposed"
    label = "Opposed roll"
    waits = False
    aside = True

    who: CharacterId
    trait: Name
    target: CharacterId
    resisted_by: Name
    modifier: Bonus = 0
    target_modifier: Bonus = 0

    def asks(self, state: State) -> list[RollRequest]:
        sides = [
            (self.who, self.trait, self.modifier, "trait"),
            (self.target, self.resisted_by, self.target_modifier, "resisted_by"),
        ]
        requests = []
        for id, typed, modifier, field in sides:
            character, trait = savage(state, id), trait_name(typed)
            if trait not in state.game.traits_of(character):
                raise Refused(f"{character.name} has no “{trait}” to roll.", field)
            requests.append(
                trait_roll(character, trait, extra=modifiers(("Modifier", modifier)), against=None)
            )
        return requests

    def run(self, play: Play) -> None:
        if self.who == self.target:
            raise Refused("Choose someone else to oppose the roll.", "target")
        first, second = play.roll_all(self.asks(play))
        play.log(
            OPPOSED,
            savage(play, self.who),
            savage(play, self.target),
            rolls=[first, second],
            trait=first.request.purpose,
            resisted_by=second.request.purpose,
            outcome=outcome(first, opposed_successes(first, second)),
        )

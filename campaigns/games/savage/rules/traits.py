"""Trait rolls, plain and opposed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache

from msgspec.structs import replace

from campaigns.engine.bounds import Bonus
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Faces, Modifier, Pool, Roll, RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gathering import naming
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.engine.terms import penalty, switch, target
from campaigns.engine.ticks import ticked_targets
from campaigns.games.savage.rules.conditions import handicaps, openings
from campaigns.games.savage.rules.editions import DELUXE, SWADE
from campaigns.games.savage.rules.sheet import WOUNDS, Savage
from campaigns.games.savage.rules.terms import OPPOSED_ROLL
from campaigns.games.savage.statblocks.block import SIDES

TARGET = 4
RAISE = 4
WILD_DIE = 6
CHECK_DIE = Pool((6,))

UNSKILLED = penalty("Unskilled", game="savage")
FATIGUE = penalty("Fatigue", game="savage")
BENNY_ROLLS = target("benny_rolls", "a Trait roll that a Benny buys", game=DELUXE)
target(BENNY_ROLLS, "a Trait reroll that a Benny buys", game=SWADE)
BIGGER_WILD_DIE = switch("wild_die", "a d{value} Wild Die", game="savage")
BONUS_DIE = switch("bonus_die", "adds a d{value} to each Trait total and damage total", game=SWADE)
WINS_TIES = switch("wins_ties", "wins ties in opposed rolls", game=DELUXE)
REROLLS_ONES = switch("rerolls_ones", "rerolls a Trait die of 1 in opposed rolls", game=DELUXE)

OPPOSED = EventType(
    "savage.opposed",
    "roll",
    "{actor}'s {trait} against {target}'s {resisted_by}: {outcome}.",
    rule="savage#opposed-rolls",
)


@cache
def trait_dice(sides: int, wild_card: bool, count: int = 1, wild_die: int = WILD_DIE) -> Pool:
    if wild_card:
        return Pool((*[sides] * count, wild_die), keep=count, aces=True, wild=True, apart=count > 1)
    return Pool((sides,) * count, aces=True, apart=count > 1)


def trait_roll(
    character: Savage,
    trait: str,
    purpose: str = "",
    *,
    also: Sequence[str] = (),
    tags: Collection[str] = (),
    extra: Sequence[Modifier] = (),
    ticks: Collection[int] = (),
    against: int | None = TARGET,
    wounds: int | None = None,
    count: int = 1,
) -> RollRequest:
    """`also` are the targets of rules that touch it, besides the trait's. `wounds` stands in for his own."""
    targets = (*character.roll_targets(trait), *also)
    ruled = character.effects or character.touches((*targets, BENNY_ROLLS, BIGGER_WILD_DIE, BONUS_DIE))
    die = character.die(trait, character.total("step", *targets, tags=tags, ticks=ticks) if ruled else 0)
    own = modifiers(
        (trait, die.bonus) if die else (UNSKILLED, -2),
        (WOUNDS, -(character.wound_penalty if wounds is None else wounds)),
        (FATIGUE, -character.fatigue),
    ) + character.sheet_modifiers(trait, tags, ticks)
    if character.effects:
        own += handicaps(character, tags)
    pool = trait_dice(die.sides if die else 4, character.wild_card, count)
    request = RollRequest(purpose or trait, pool, character.id, [*own, *extra], against, rerollable=True)
    request.binding = character.critical_failures_bind
    if ruled:
        add_bonus_die(request, character, tags, ticks)
        request.modifiers[len(own) : len(own)] = character.modifiers(*targets, tags=tags, ticks=ticks)
        request.modifiers += character.reliefs(request.modifiers, targets, tags, ticks)
        request.free_rerolls = min(1, len(character.in_force("reroll", targets, tags, ticks)))
        request.on_reroll = character.modifiers(BENNY_ROLLS, tags=tags, ticks=ticks)
        masteries = character.in_force("switch", (BIGGER_WILD_DIE,), [*tags, naming(trait)], ticks)
        if sizes := [each.value for each in masteries if each.value in SIDES]:
            request.pool = trait_dice(pool.sides[0], character.wild_card, count, max(sizes))
    return request


def add_bonus_die(
    request: RollRequest, roller: Savage, tags: Collection[str], ticks: Collection[int]
) -> None:
    if (die := roller.switch(BONUS_DIE, tags, ticks)) and die.value in SIDES:
        request.bonus_die, request.bonus_label = die.value, die.name


def failed_critically(roll: Roll) -> bool:
    """The Wild Die shows 1, and so do more than half of all the dice. For an Extra, see `is_critical`."""
    pool = roll.request.pool
    if pool.apart and pool.wild:
        values = roll.faces.values
        return values[-1] == 1 and 2 * values.count(1) > len(values)
    return roll.natural == 1 if pool.wild else roll.check == 1


def needs_check(roll: Roll) -> bool:
    """Whether it is an Extra's 1 that has still to be checked. Of several dice, most must show 1."""
    if roll.check or roll.request.pool.wild or not roll.request.binding:
        return False
    values = roll.faces.values or [roll.natural]
    return 2 * values.count(1) > len(values)


def is_critical(play: Play, roll: Roll) -> bool:
    """Whether a Trait roll is a Critical Failure. Ask where one does more than fail, and before it is logged.

    An Extra's 1 is checked with a d6. `failed_critically`, `successes` and `outcome` then know the answer.
    """
    request = roll.request
    if needs_check(roll):
        purpose = f"Critical Failure check on {request.purpose}"
        roll.check = play.roll(RollRequest(purpose, CHECK_DIE, request.who, secret=request.secret)).natural
        if failed_critically(roll):
            roll.request = replace(request, rerollable=False)
    return failed_critically(roll)


def shows_a_one(roll: Roll) -> bool:
    """Whether a Trait die does, whatever the Wild Die. Of a bare total that was typed, only a 1 says so."""
    dice = roll.faces.dice
    return [1] in dice[: -1 if roll.request.pool.wild else None] if dice else roll.natural == 1


def margin(request: RollRequest, total: int) -> int:
    """0 for a failure, 1 for a success, and one more for each raise."""
    return max(0, 1 + (total - (TARGET if request.against is None else request.against)) // RAISE)


def successes(roll: Roll, bonus: int = 0) -> int:
    return 0 if failed_critically(roll) else margin(roll.request, roll.total + bonus)


def opposed_successes(actor: Roll, defender: Roll, wins_ties: bool = False) -> int:
    if failed_critically(actor) or actor.total < TARGET:
        return 0
    if actor.total + wins_ties <= defender.total:
        return int(defender.request.binding and failed_critically(defender))
    return 1 + (actor.total - defender.total) // RAISE


def wins_ties(state: State, actor: RollRequest, defender: RollRequest) -> bool:
    """Whether the actor does. They go to the defender otherwise, and if both would win them."""
    ours, theirs = (state.get(Savage, each.who).switch(WINS_TIES) for each in (actor, defender))
    return bool(ours and not theirs)


def rerolls_a_one(state: State, request: RollRequest) -> bool:
    """Whether he throws this opposed roll's Trait die again if it shows 1."""
    return bool(state.get(Savage, request.who).switch(REROLLS_ONES))


def oppose(play: Play, requests: list[RollRequest]) -> tuple[list[Roll], int]:
    """Make the actor's roll and the defender's. Returns them, and the actor's successes."""
    actor, defender = (second_chance(play, roll) for roll in play.roll_all(requests))
    close_rerolls(actor, [defender])
    return [actor, defender], opposed_successes(actor, defender, wins_ties(play, *requests))


def close_rerolls(actor: Roll, defenders: Sequence[Roll]) -> None:
    """The actor finishes rerolling first, so a defender's reroll makes the actor's roll final."""
    if actor.request.binding and any(each.set_aside for each in defenders):
        actor.request = replace(actor.request, rerollable=False)


def second_chance(play: Play, roll: Roll) -> Roll:
    """An opposed roll, with a Trait die of 1 thrown again if he may."""
    request, faces = roll.request, roll.faces
    # Of a bare total that was typed, only a 1 says what the Trait die showed.
    dice = faces.dice or ([[1]] * len(request.pool.sides) if roll.natural == 1 else [])
    if dice[:1] != [[1]] or not rerolls_a_one(play, request):
        return roll
    pool = trait_dice(request.pool.sides[0], False)
    again = play.roll(RollRequest(f"{request.purpose} die again", pool, request.who))
    if again.faces.dice:
        faces = Faces(request.pool, [again.faces.dice[0], *dice[1:]], typed=again.faces.typed)
    else:
        faces = Faces(request.pool, total=max(again.natural, roll.natural), typed=True)
    total, set_aside = faces.natural + request.bonus, [*roll.set_aside, roll.faces]
    return Roll(request, faces, faces.natural, total, set_aside, roll.set_aside_bonuses)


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
    ticks: list[Id] = field(default_factory=list)

    def asks(self, state: State) -> list[RollRequest]:
        sides = [
            (self.who, self.trait, self.modifier, "trait"),
            (self.target, self.resisted_by, self.target_modifier, "resisted_by"),
        ]
        requests = []
        for id, typed, modifier, box in sides:
            character = savage(state, id)
            trait = character.skill_list.name(typed)
            if trait not in state.game.traits_of(character):
                raise Refused(f"{character.name} has no “{trait}” to roll.", box)
            opening = openings(savage(state, self.target)) if box == "trait" else []
            requests.append(
                trait_roll(
                    character,
                    trait,
                    also=ticked_targets(state.game, character, self.ticks),
                    tags=[OPPOSED_ROLL],
                    extra=modifiers(("Modifier", modifier)) + opening,
                    ticks=self.ticks,
                    against=None,
                )
            )
        return requests

    def run(self, play: Play) -> None:
        if self.who == self.target:
            raise Refused("Choose someone else to oppose the roll.", "target")
        (first, second), result = oppose(play, self.asks(play))
        play.log(
            OPPOSED,
            savage(play, self.who),
            savage(play, self.target),
            rolls=[first, second],
            trait=first.request.purpose,
            resisted_by=second.request.purpose,
            outcome=outcome(first, result),
        )

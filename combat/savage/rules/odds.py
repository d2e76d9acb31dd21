"""The odds of Trait rolls, bursts and damage."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, product
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.engine.chances import (
    CONFIRMED,
    NEVER,
    at_least,
    beats,
    exactly,
    how_many,
    reaches,
    with_bonus_die,
)
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.blows import Blow, defence, with_ticks
from campaigns.games.savage.rules.damage import AFTER_SOAK, BEFORE_SOAK
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.strikes import damage_factor
from campaigns.games.savage.rules.traits import RAISE, TARGET, rerolls_a_one, trait_dice, wins_ties
from combat.savage.rules.attempts import Attempt

MOST_DAMAGE = 200  # The work of exact damage odds grows with the total that the dice have to reach.


class HarmOdds(NamedTuple):
    """Before any Soak."""

    shaken: Fraction  # Or worse.
    wounded: Fraction


def success_chance(request: RollRequest, raises: int = 0) -> Fraction:
    return reaches(request, (TARGET if request.against is None else request.against) + RAISE * raises)


def critical_failure_chance(request: RollRequest) -> Fraction:
    return exactly(request.pool, 1) * (1 if request.pool.wild else CONFIRMED * request.binding)


def opposed_chance(
    actor: RollRequest, defender: RollRequest, raises: int = 0, state: State | None = None
) -> Fraction:
    """With a state, their abilities to win ties and to reroll a 1 count too."""
    lead = RAISE * raises or (0 if state and wins_ties(state, actor, defender) else 1)
    return sum(
        (
            ours * theirs * beats(first, second, TARGET, by=lead, fumble_loses=not raises)
            for (ours, first), (theirs, second) in product(_tries(state, actor), _tries(state, defender))
        ),
        NEVER,
    )


def _tries(state: State | None, request: RollRequest) -> list[tuple[Fraction, RollRequest]]:
    """A roll whose 1 is thrown again is the plain roll, less the case of a 1, plus that share once more."""
    if not (state and rerolls_a_one(state, request)):
        return [(Fraction(1), request)]
    pool, one = request.pool, Fraction(1, request.pool.sides[0])
    rest = Pool(pool.sides[-1:], keep=1, aces=True, wild=True) if pool.wild else Pool((1,))
    return [(1 + one, request), (-one, replace(request, pool=rest))]


def _natural_needed(request: RollRequest) -> int:
    return (TARGET if request.against is None else request.against) - request.bonus


def burst_hits(requests: list[RollRequest]) -> list[Fraction]:
    """The chance of exactly 0, 1, 2 … hits, given each die's request. The Wild Die can save one miss."""
    cases: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)
    for chance, settled in with_bonus_die(requests):
        cases[tuple(max(1, _natural_needed(request)) for request in settled)] += chance
    counts = [NEVER] * (len(requests) + 1)
    for needs, chance in cases.items():
        for hits, share in enumerate(_burst_hits(requests[0].pool, list(needs), requests[0].binding)):
            counts[hits] += chance * share
    return counts


def _burst_hits(pool: Pool, needs: list[int], binding: bool) -> list[Fraction]:
    die, counts = trait_dice(pool.sides[0], False), [NEVER] * (len(needs) + 1)
    if not pool.wild:
        if not binding:
            return how_many(at_least(die, need) for need in needs)
        for (hits, ones, _), share in _throws(die, needs, 0).items():
            lost = share * CONFIRMED * (2 * ones > len(needs))
            counts[0] += lost
            counts[hits] += share - lost
        return counts
    wild = trait_dice(pool.sides[-1], False)
    # Between two of these, it makes no difference what the Wild Die shows.
    for shown, above in pairwise([*sorted({1, 2, *needs}), None]):
        assert shown
        chance = at_least(wild, shown) - (at_least(wild, above) if above else 0)
        for (hits, ones, saved), share in _throws(die, needs, shown).items():
            fumbled = shown == 1 and 2 * (ones + 1) > len(needs) + 1
            counts[0 if fumbled else hits + saved] += chance * share
    return counts


def _throws(die: Pool, needs: list[int], wild: int) -> dict[tuple[int, int, bool], Fraction]:
    """By the dice that hit, the dice that show 1, and whether this Wild Die would save one that missed."""
    throws, one = {(0, 0, False): Fraction(1)}, exactly(die, 1)
    for need in needs:
        hit = at_least(die, max(2, need))
        before, throws = throws, defaultdict(Fraction)
        for (hits, ones, saved), chance in before.items():
            throws[hits + 1, ones, saved] += chance * hit
            throws[hits, ones, saved or wild >= need] += chance * (1 - hit - one)
            throws[hits + (need == 1), ones + 1, saved or wild >= need > 1] += chance * one
    return throws


def sweep_hits(requests: list[RollRequest]) -> list[Fraction]:
    """The same, where one roll is compared with every target."""
    reached = [Fraction(1), *sorted(map(success_chance, requests), reverse=True), NEVER]
    return [more - fewer for more, fewer in pairwise(reached)]


def volley_hits(attempts: list[list[RollRequest]]) -> list[Fraction]:
    """The same, over several attack rolls. Each has a request for each of its targets."""
    counts = how_many(success_chance(first) for first, *others in attempts if not others)
    for requests in (requests for requests in attempts if requests[1:]):
        own = burst_hits(requests) if requests[0].pool.apart else sweep_hits(requests)
        before, counts = counts, [NEVER] * (len(counts) + len(own) - 1)
        for (hits, chance), (more, own_chance) in product(enumerate(before), enumerate(own)):
            counts[hits + more] += chance * own_chance
    return counts


class Landing(NamedTuple):
    """One way in which an attack can hit."""

    chance: Fraction
    damage: RollRequest
    blow: Blow


def _through_chance(attempt: Attempt, request: RollRequest) -> Fraction:
    """That one die misses, but by so little that it hits through the obstacle."""
    if not attempt.situation.obstacle:
        return NEVER
    slack = attempt.to_land()[0].bonus - attempt.requests()[0].bonus
    return reaches(request, (request.against or 0) - slack) - success_chance(request)


def _landings(attempt: Attempt, request: RollRequest) -> list[Landing]:
    (target,), raised = attempt.targets, success_chance(request, 1)
    plain, blow = attempt.damage_request(target, raised=False), attempt.blow(target)
    found = [
        Landing(success_chance(request) - raised, plain, blow),
        Landing(raised, attempt.damage_request(target, raised=True), blow),
    ]
    if chance := _through_chance(attempt, request):
        found.append(Landing(chance, plain, attempt.blow(target, through=True)))
    return found


def harm_odds(attempt: Attempt, request: RollRequest) -> HarmOdds | None:
    """Of one die, from its roll through to its damage. None if the Toughness is beyond reckoning."""
    landings = _landings(attempt, request)
    return _harm_odds(attempt.armed.attacker, attempt.targets[0], landings, attempt.situation.ticks)


def blow_odds(
    attacker: Savage,
    target: Savage,
    blow: Blow,
    ticks: Sequence[int],
    request: RollRequest,
    damages: tuple[RollRequest, RollRequest],
) -> HarmOdds | None:
    """The same for any attack, given its damage on a hit and with a raise."""
    raised = success_chance(request, 1)
    landings = [
        Landing(success_chance(request) - raised, damages[0], blow),
        Landing(raised, damages[1], blow),
    ]
    return _harm_odds(attacker, target, landings, ticks)


def fall_chance(state: State, attempt: Attempt, request: RollRequest) -> Fraction | None:
    """That one die deals more Wounds than its target can hold, if he does not Soak."""
    (target,), ticks, landings = attempt.targets, attempt.situation.ticks, _landings(attempt, request)
    wounds = counted = max(1, target.wounds_held - target.wounds + 1)
    for limit in (*BEFORE_SOAK.of(target).values(), *AFTER_SOAK.of(target).values()):
        counted = limit(state, target, with_ticks(landings[0].blow, target, ticks), counted)
    return NEVER if counted < wounds else _deals(attempt.armed.attacker, target, landings, ticks, wounds)


def _harm_odds(
    attacker: Savage, target: Savage, landings: list[Landing], ticks: Sequence[int]
) -> HarmOdds | None:
    shaken, wounded = (_deals(attacker, target, landings, ticks, wounds) for wounds in (0, 1))
    return None if shaken is None or wounded is None else HarmOdds(shaken, wounded)


def _deals(
    attacker: Savage, target: Savage, landings: list[Landing], ticks: Sequence[int], wounds: int
) -> Fraction | None:
    """So many wounds or more. With none, he is at least Shaken."""
    chance = NEVER
    for share, damage, blow in landings:
        met = defence(target, with_ticks(blow, target, ticks))
        if met.harmless:
            continue
        if met.toughness - damage.bonus > MOST_DAMAGE:
            return None
        if not (wounds and met.unwoundable):
            twice = wounds == 1 and target.shaken and not met.hardy
            total = met.toughness + (0 if twice else RAISE * wounds)
            rolled = -(-total // damage_factor(attacker, blow.tags, ticks)) if total > 0 else total
            chance += share * reaches(damage, rolled)
    return chance

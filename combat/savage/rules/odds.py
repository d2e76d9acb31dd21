"""The odds of Trait rolls, bursts and damage."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple

from campaigns.engine.chances import NEVER, at_least, beats, exactly, how_many, needed, reaches
from campaigns.engine.dice import RollRequest
from campaigns.engine.state import State
from campaigns.games.savage.rules.damage import armor_pierced
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import RAISE, TARGET, WILD_DIE, trait_dice
from combat.savage.rules.attack import Attack

MOST_DAMAGE = 200  # The work of exact damage odds grows with the total that the dice have to reach.


class HarmOdds(NamedTuple):
    """Before any Soak."""

    shaken: Fraction  # Or worse.
    wounded: Fraction


def success_chance(request: RollRequest, raises: int = 0) -> Fraction:
    return reaches(request, (TARGET if request.against is None else request.against) + RAISE * raises)


def critical_failure_chance(request: RollRequest) -> Fraction:
    return exactly(request.pool, 1) if request.pool.wild else NEVER


def opposed_chance(actor: RollRequest, defender: RollRequest, raises: int = 0) -> Fraction:
    return beats(actor, defender, TARGET, by=max(1, RAISE * raises))


def burst_hits(request: RollRequest) -> list[Fraction]:
    """The chance of exactly 0, 1, 2 … hits. The Wild Die stands in for the lowest Shooting die."""
    pool, natural = request.pool, needed(request, TARGET if request.against is None else request.against)
    die, count = trait_dice(pool.sides[0], False), len(pool.sides) - pool.wild
    if not pool.wild:
        return how_many([at_least(die, natural)] * count)
    if TARGET - request.bonus <= 1:
        # Even a 1 hits, unless it is the one that the Wild Die joins in a critical failure.
        fails = (1 - at_least(die, 2) ** count) / WILD_DIE
        return [*[NEVER] * (count - 1), fails, 1 - fails]
    *fewer, every, spare = how_many(
        [*[at_least(die, natural)] * count, at_least(trait_dice(WILD_DIE, False), natural)]
    )
    return [*fewer, every + spare]


def volley_hits(requests: list[RollRequest]) -> list[Fraction]:
    """The same, over several attackers. Each may fire a burst."""
    counts = how_many(success_chance(request) for request in requests if not request.pool.apart)
    for burst in (burst_hits(request) for request in requests if request.pool.apart):
        before, counts = counts, [NEVER] * (len(counts) + len(burst) - 1)
        for (hits, chance), (more, burst_chance) in product(enumerate(before), enumerate(burst)):
            counts[hits + more] += chance * burst_chance
    return counts


def harm_odds(state: State, attack: Attack, request: RollRequest) -> HarmOdds | None:
    """Of one attack, from its roll through to its damage. None if the Toughness is beyond reckoning."""
    target, armed = state.get(Savage, attack.target), attack.armed(state.get(Savage, attack.who))
    toughness, raised = target.toughness - armor_pierced(target, armed.piercing), success_chance(request, 1)
    hits = [
        (success_chance(request) - raised, attack.damage_request(armed, raised=False)),
        (raised, attack.damage_request(armed, raised=True)),
    ]
    if toughness - hits[0][1].bonus > MOST_DAMAGE:
        return None

    def does(total: int) -> Fraction:
        return sum((chance * at_least(damage.pool, total - damage.bonus) for chance, damage in hits), NEVER)

    return HarmOdds(does(toughness), does(toughness if target.shaken else toughness + RAISE))

"""The odds of a duel, and the standing answer that goes by them."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from campaigns.engine.chances import at_least, exactly
from campaigns.engine.dice import RollRequest
from campaigns.engine.prompts import Policy
from campaigns.engine.records import Prompt
from campaigns.engine.state import State
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.nomad.rules.starters import BEST_ODDS
from campaigns.games.nomad.rules.throws import TARGET
from combat.nomad.rules.blows import at_stake
from combat.nomad.rules.duel import CRITICAL, EFFORTS, PARRY, blow_of, parry_throw

AS_GOOD = Fraction(5, 100)  # A cheaper effort this close to the best one saves a die.


class ParryOdds(NamedTuple):
    parry: Fraction
    fumble: Fraction


def hit_chance(request: RollRequest) -> Fraction:
    return at_least(request.pool, min((request.against or TARGET) - request.bonus, CRITICAL))


def critical_chance(request: RollRequest) -> Fraction:
    return exactly(request.pool, CRITICAL)


def parry_odds(effort: str, natural: int) -> ParryOdds:
    """`natural` is what the dice have to show. A fumble is the lowest that they can, and always fails."""
    dice, fumbles_on = EFFORTS[effort].dice, EFFORTS[effort].fumbles_on
    return ParryOdds(at_least(dice, max(natural, fumbles_on + 1)), exactly(dice, fumbles_on))


def natural_to_parry(state: State, prompt: Prompt) -> int:
    """The same for every effort."""
    blow = blow_of(prompt)
    return blow.total - parry_throw(state.get(Nomad, prompt.who), blow, EFFORTS["low"]).bonus


@lru_cache(maxsize=1024)
def best_effort(natural: int, parry_dice: int, gear_at_stake: bool) -> str:
    worth = {}
    for value, effort in EFFORTS.items():
        odds = parry_odds(value, natural)
        if effort.cost <= parry_dice and (net := odds.parry - gear_at_stake * odds.fumble) > 0:
            worth[value] = net
    return next((value for value, net in worth.items() if net >= max(worth.values()) - AS_GOOD), "none")


def best_parry(state: State, prompt: Prompt) -> str:
    defender = state.get(Nomad, prompt.who)
    return best_effort(natural_to_parry(state, prompt), defender.parry_dice, at_stake(state, defender))


PARRY.policies[BEST_ODDS] = Policy("Best odds", best_parry)

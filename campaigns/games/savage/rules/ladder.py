"""The ladder of trait dice, from d4 to d12 and beyond."""

import re
from functools import lru_cache

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.games.savage.statblocks.block import SIDES, Die

DIE_PATTERN = r"d(4|6|8|10|12)([+-][1-9][0-9]?)?"


@lru_cache(maxsize=256)
def read_die(text: str) -> Die:
    """A trait's die, as people write it: d8, D12 + 2, or just 8."""
    line = "".join(plain_minus(text).lower().split()).removeprefix("1d").removeprefix("d")
    if not (found := re.fullmatch(DIE_PATTERN, f"d{line}")):
        raise Refused(f"“{text[:20]}” is not a trait die. Write d4, d6, d8, d10, d12 or the like of d12+2.")
    return Die(int(found[1]), int(found[2] or 0))


def stepped(die: Die, steps: int) -> Die:
    """Up or down the ladder d4 … d12, d12+1 …, and never below d4."""
    beyond = max(0, die.bonus) if die.sides == SIDES[-1] else 0
    place, top = max(0, rung(die) + steps), len(SIDES) - 1
    return Die(SIDES[min(place, top)], die.bonus - beyond + max(0, place - top))


def rung(die: Die) -> int:
    """Its place on the ladder, from 0 for a d4."""
    return SIDES.index(die.sides) + (max(0, die.bonus) if die.sides == SIDES[-1] else 0)


def half(die: Die | None) -> int:
    if die is None:
        return 0
    return (die.sides + (max(0, die.bonus) if die.sides == SIDES[-1] else 0)) // 2

"""Independent reckonings of chance: icepool's dice, and the bounds of sampling error."""

from functools import cache
from math import sqrt

from icepool import d, highest

SIDES = (4, 6, 8, 10, 12)
EXACT_BELOW = 80  # icepool stops a die acing somewhere, but nothing below this total can tell.


@cache
def acing(sides):
    return d(sides).explode(depth=EXACT_BELOW // sides + 1)


@cache
def trait_of(sides, wild):
    return highest(acing(sides), acing(6)) if wild else acing(sides)


@cache
def throw_of(advantage):
    count = 2 + abs(advantage)
    return d(6).highest(count, 2) if advantage > 0 else d(6).lowest(count, 2)


def agrees(seen, chance):
    """Whether these yeses and noes are within four standard errors of a chance."""
    seen = list(seen)
    return abs(sum(seen) - len(seen) * chance) <= 4 * sqrt(len(seen) * chance * (1 - chance))

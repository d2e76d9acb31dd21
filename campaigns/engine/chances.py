"""The exact chances of a pool of dice, as fractions. Nothing is sampled.

No run of aces is cut off, except by `with_bonus_die`.
"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, combinations, product
from math import lcm, prod
from operator import mul, sub

from msgspec.structs import replace

from campaigns.engine.dice import Modifier, Pool, RollRequest

NEVER = Fraction(0)
MOST_BONUS_ACES = 6
CONFIRMED = Fraction(1, 6)  # The share of a lone die's 1s that are critical, where a roll is binding.


def percent(chance: Fraction) -> str:
    """One decimal, with halves rounded up."""
    tenths = (2000 * chance.numerator + chance.denominator) // (2 * chance.denominator)
    return f"{tenths // 10}.{tenths % 10}%"


@lru_cache(maxsize=4096)
def at_least(pool: Pool, natural: int) -> Fraction:
    """The chance that the dice that count come to this much or more."""
    if not pool.aces:
        ways = _ways(pool)
        return Fraction(sum(count for total, count in ways.items() if total >= natural), prod(pool.sides))
    if not pool.keep and len(pool.sides) != 1:
        return 1 - _acing_sum_below(pool.sides, natural)
    missed, outcomes = 1, 1
    for sides in _rivals(pool):
        (reaching,), scale = _reaching(sides, max(1, natural), 1)
        missed, outcomes = missed * (scale - reaching), outcomes * scale
    return 1 - Fraction(missed, outcomes)


def exactly(pool: Pool, natural: int) -> Fraction:
    return at_least(pool, natural) - at_least(pool, natural + 1)


def _lowest(pool: Pool) -> int:
    """The least natural that can succeed."""
    return 1 + pool.wild if pool.sides else 0


def needed(request: RollRequest, total: int) -> int:
    """The lowest natural that makes a total. With a Wild Die, a natural 1 fails whatever it comes to."""
    return max(total - request.bonus, _lowest(request.pool))


def _checked_ones(request: RollRequest) -> Fraction:
    """The chance that a lone die shows 1, and its check makes that a critical failure."""
    lone = request.binding and len(request.pool.sides) == 1
    return exactly(request.pool, 1) * CONFIRMED if lone else NEVER


def reaches(request: RollRequest, total: int) -> Fraction:
    chance, natural = _makes(request, total), needed(request, total)
    if not (lost := _checked_ones(request)):
        return chance
    if request.bonus_die:
        return chance - lost * at_least(Pool((request.bonus_die,), aces=True), natural - 1)
    return chance - lost if natural <= 1 else chance


def _makes(request: RollRequest, total: int) -> Fraction:
    pool, natural = request.pool, needed(request, total)
    if not request.bonus_die:
        return at_least(pool, natural)
    if pool.aces and not pool.keep:
        return at_least(Pool((*pool.sides, request.bonus_die), aces=True), natural)
    die, lowest = Pool((request.bonus_die,), aces=True), _lowest(pool)
    short = (exactly(die, n) * at_least(pool, natural - n) for n in range(1, natural - lowest))
    return sum(short, at_least(die, natural - lowest) * at_least(pool, lowest))


def with_bonus_die(requests: list[RollRequest]) -> list[tuple[Fraction, list[RollRequest]]]:
    """Each result of the bonus die that they share: its chance, and the requests with it as a modifier.

    A die that has aced six times is taken to show 1 next.
    """
    if not (sides := requests[0].bonus_die):
        return [(Fraction(1), requests)]
    die, last = Pool((sides,), aces=True), sides * MOST_BONUS_ACES + 1
    chances = {n: exactly(die, n) for n in range(1, last) if n % sides} | {last: at_least(die, last)}
    return [
        (chance, [replace(r, modifiers=[*r.modifiers, Modifier("", n)], bonus_die=0) for r in requests])
        for n, chance in chances.items()
    ]


def beats(
    request: RollRequest, rival: RollRequest, total: int, by: int = 1, *, fumble_loses: bool = False
) -> Fraction:
    """The chance that a roll makes `total`, and passes its rival's by `by` or more.

    With `fumble_loses`, making `total` is enough against a binding critical failure.
    """
    chance, lost = NEVER, _checked_ones(request)
    fumble = exactly(rival.pool, 1) if rival.binding and rival.pool.wild else _checked_ones(rival)
    for (ours, (first,)), (theirs, (second,)) in product(with_bonus_die([request]), with_bonus_die([rival])):
        floor, lead = needed(first, total), second.bonus - first.bonus + by
        won = _leads(first.pool, second.pool, floor, lead)
        if lost and floor <= 1:
            won -= lost * (1 - at_least(second.pool, 2 - lead))
        if fumble_loses and 1 + lead > floor:
            won += fumble * (reaches(first, total) - at_least(first.pool, 1 + lead))
        chance += ours * theirs * won
    return chance


def how_many(chances: Iterable[Fraction]) -> list[Fraction]:
    """The chance that exactly 0, 1, 2 … of these independent things happen."""
    ways, outcomes = [1], 1
    for chance in chances:
        yes, no = chance.numerator, chance.denominator - chance.numerator
        ways = [same * no + fewer * yes for same, fewer in zip([*ways, 0], [0, *ways], strict=True)]
        outcomes *= chance.denominator
    return [Fraction(count, outcomes) for count in ways]


@lru_cache(maxsize=256)
def _ways(pool: Pool) -> Counter[int]:
    """How many throws of dice that do not ace give each natural."""
    hands: Counter[tuple[int, ...]] = Counter({(): 1})
    for sides in pool.sides:
        before, hands = hands, Counter()
        for hand, count in before.items():
            for face in range(1, sides + 1):
                held = sorted((*hand, face), reverse=pool.keep > 0)
                hands[tuple(held[: abs(pool.keep)]) if pool.keep else (sum(held),)] += count
    ways: Counter[int] = Counter()
    for hand, count in hands.items():
        ways[sum(hand)] += count
    return ways


def _rivals(pool: Pool) -> tuple[int, ...]:
    """The dice of an acing pool in which only the highest counts."""
    if pool.keep != 1 and len(pool.sides) != 1:
        raise ValueError(f"{pool} has no single total to work out.")
    return pool.sides


def _reaching(sides: int, first: int, count: int) -> tuple[list[int], int]:
    """An acing die's chances of `first` or more, `first` + 1 or more and so on, over one denominator."""
    most = (first + count - 2) // sides
    steps = [divmod(below, sides) for below in range(first - 1, first + count - 1)]
    return [(sides - face) * sides ** (most - aces) for aces, face in steps], sides ** (most + 1)


def _acing_sum_below(dice: tuple[int, ...], natural: int) -> Fraction:
    if natural <= len(dice):
        return NEVER
    ways, outcomes = [1] + [0] * (natural - 1), 1
    for sides in dice:
        scale = sides ** (natural // sides + 1)
        below, ways = [0, *accumulate(ways)], []
        for total in range(natural):
            # The new die stops on a face below its highest, or aces and starts again.
            stopped = (below[total] - below[max(0, total - sides + 1)]) * scale
            ways.append((stopped + (ways[total - sides] if total >= sides else 0)) // sides)
        outcomes *= scale
    return Fraction(sum(ways), outcomes)


@lru_cache(maxsize=4096)
def _leads(pool: Pool, rival: Pool, floor: int, lead: int) -> Fraction:
    """The chance of a natural that is at least `floor`, and at least the rival's natural + `lead`."""
    if not rival.aces:
        ways = _ways(rival).items()
        return sum((count * at_least(pool, max(floor, n + lead)) for n, count in ways), NEVER) / prod(
            rival.sides
        )
    if not pool.aces:
        ways = _ways(pool).items()
        beaten = (count * (1 - at_least(rival, n - lead + 1)) for n, count in ways if n >= floor)
        return sum(beaten, NEVER) / prod(pool.sides)
    # While the rival rolls below `first`, only the floor matters.
    first = max(1, floor - lead)
    chance = (1 - at_least(rival, first)) * at_least(pool, floor)
    for sign, ours in _groups(pool):
        for rival_sign, theirs in _groups(rival):
            chance += sign * rival_sign * _endless_sum(ours, theirs, first, lead)
    return chance


def _groups(pool: Pool) -> list[tuple[int, tuple[int, ...]]]:
    """Inclusion and exclusion: "any die reaches it" as a signed sum of "all of these dice reach it"."""
    dice = _rivals(pool)
    return [((-1) ** n, group) for n in range(len(dice)) for group in combinations(dice, n + 1)]


@lru_cache(maxsize=1024)
def _all_reaching(dice: tuple[int, ...], first: int, count: int) -> tuple[list[int], int]:
    if len(dice) == 1:
        return _reaching(dice[0], first, count)
    (one, scale), (rest, rest_scale) = (_all_reaching(part, first, count) for part in (dice[:1], dice[1:]))
    return list(map(mul, one, rest)), scale * rest_scale


@lru_cache(maxsize=1024)
def _endless_sum(ours: tuple[int, ...], theirs: tuple[int, ...], first: int, lead: int) -> Fraction:
    """Over every n from `first`: the lowest of theirs is n, and all of ours reach n + `lead`.

    Each period later, every die needs a whole number of aces more. That makes it a geometric series.
    """
    period = lcm(*ours, *theirs)
    shrinks = prod(sides ** (period // sides) for sides in ours + theirs)
    reached, scale = _all_reaching(ours, first + lead, period + 1)
    passed, rival_scale = _all_reaching(theirs, first, period + 1)
    one_period = sum(map(mul, map(sub, passed, passed[1:]), reached))
    return Fraction(one_period * shrinks, scale * rival_scale * (shrinks - 1))

"""Several Trait dice in one roll, each judged by itself, with one Wild Die among them."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from campaigns.engine.dice import Faces, Pool, Roll, RollRequest
from campaigns.games.savage.rules.traits import failed_critically, margin, successes


class Shot(NamedTuple):
    roll: Roll
    result: int  # 0 for a failure, 1 for a success, and one more for each raise.


def shots(roll: Roll, requests: Sequence[RollRequest] = (), slack: Sequence[int] = ()) -> list[Shot]:
    """One roll for each Trait die. `requests` has each die's own, where they are not all alike.

    `slack` is how far each can fall short and still be of some use.
    """
    pool, faces = roll.request.pool, roll.faces
    if not pool.apart:
        return [Shot(roll, successes(roll))]
    values = faces.values[: -1 if pool.wild else None]
    first, harder = roll.request, roll.request.harder or [0] * len(values)
    requests = requests or [replace(first, against=(first.against or 0) + n) if n else first for n in harder]
    helped = _most_helped(values, faces.values[-1], requests, slack) if pool.wild else None
    found = []
    for n, request in enumerate(requests):
        wild = n == helped
        own = (
            Pool((pool.sides[n], pool.sides[-1]), 1, True, True)
            if wild
            else Pool((pool.sides[n],), aces=True)
        )
        thrown = Faces(own, [faces.dice[n], faces.dice[-1]] if wild else [faces.dice[n]], typed=faces.typed)
        # A Benny rerolls them all, so only the first offers one.
        request = replace(
            request, pool=own, name=roll.request.name, rerollable=roll.request.rerollable and not n
        )
        shot = Roll(request, thrown, thrown.natural, thrown.natural + request.bonus, check=roll.check)
        found.append(Shot(shot, 0 if failed_critically(roll) else margin(request, shot.total)))
    return found


def _most_helped(values: list[int], wild: int, requests: Sequence[RollRequest], slack: Sequence[int]) -> int:
    """The die that the Wild Die replaces: for a hit if it can, then for a raise, and else the lowest."""

    def gain(n: int) -> tuple[bool, bool, int, int]:
        request = requests[n]
        totals = values[n] + request.bonus, max(wild, values[n]) + request.bonus
        own, lent = (margin(request, total) for total in totals)
        near, nearer = (margin(request, total + slack[n]) for total in totals) if slack else (own, lent)
        return bool(nearer and not near), bool(lent and not own), min(lent, 2) - min(own, 2), -values[n]

    return max(range(len(values)), key=gain)

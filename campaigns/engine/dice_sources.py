"""Where faces come from: a seed, the operating system, or the people at the table."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import ClassVar, Protocol

from campaigns.engine.dice import Faces, Pool, RollRequest

# Prefixes to a roll's name, for dice that an amendment set aside and that another may want back.
UNUSED = "unused/"  # The whole roll.
SPARE = "spare/"  # Some of its dice.


class DiceSource(Protocol):
    by_name: ClassVar[bool]  # Whether it needs each roll to have a name.

    def faces(self, requests: list[RollRequest]) -> list[Faces]: ...


class RollsWanted(Exception):
    """The command cannot go on until these are typed from real dice."""

    def __init__(self, requests: list[RollRequest]) -> None:
        self.requests = requests


def throw_die(random: Random, sides: int, aces: bool) -> list[int]:
    faces = [random.randrange(sides) + 1]
    while aces and faces[-1] == sides:
        faces.append(random.randrange(sides) + 1)
    return faces


class SeededDice:
    by_name: ClassVar[bool] = False

    def __init__(self, seed: int | str) -> None:
        self.random = Random(seed)

    def faces(self, requests: list[RollRequest]) -> list[Faces]:
        # A rehearsal comes here a hundred thousand times, and `randrange` would take most of the time.
        thrown, chance = [], self.random.random
        for request in requests:
            pool, dice = request.pool, []
            for sides in pool.sides:
                die = [int(chance() * sides) + 1]
                while pool.aces and die[-1] == sides:
                    die.append(int(chance() * sides) + 1)
                dice.append(die)
            thrown.append(Faces(pool, dice))
        return thrown


class TableDice:
    """Keeps the faces already known by name, rolls the app's dice, and asks for real ones."""

    by_name: ClassVar[bool] = True

    def __init__(
        self, known: dict[str, Faces], is_real: Callable[[RollRequest], bool], random: Random | None = None
    ) -> None:
        self.known = dict(known)
        self.is_real = is_real
        self.random = random or SystemRandom()
        self.used: dict[str, Faces] = {}

    def faces(self, requests: list[RollRequest]) -> list[Faces]:
        for request in requests:
            if faces := self._faces(request):
                self.used[request.name] = faces
        if wanted := [request for request in requests if request.name not in self.used]:
            raise RollsWanted(wanted)
        return [self.used[request.name] for request in requests]

    def to_keep(self) -> dict[str, Faces]:
        """The faces to store with the command: those that it used, and those that it set aside."""
        kept = {name: faces for name, faces in self.known.items() if name.startswith(SPARE)}
        for name in {name.removeprefix(UNUSED) for name in self.known.keys() - kept} - self.used.keys():
            kept[UNUSED + name] = self.known.get(name) or self.known[UNUSED + name]
        return kept | self.used

    def _faces(self, request: RollRequest) -> Faces | None:
        pool, known = request.pool, self.known.get(request.name) or self.known.get(UNUSED + request.name)
        if known and known.pool == pool:
            return known
        dice, spare = _deal_out(request.pool, known, self.known.get(SPARE + request.name))
        if not (known and all(dice)) and not request.by_app and self.is_real(request):
            return None
        self.known.pop(SPARE + request.name, None)
        if spare:
            sides, faces = zip(*spare, strict=True)
            self.known[SPARE + request.name] = Faces(Pool(sides, aces=pool.aces), list(faces))
        if known and all(dice):
            return Faces(pool, dice, typed=known.typed)
        pairs = zip(dice, pool.sides, strict=True)
        return Faces(pool, [die or throw_die(self.random, sides, pool.aces) for die, sides in pairs])


def left_unused(faces: dict[str, Faces]) -> dict[str, Faces]:
    return {name: each for name, each in faces.items() if name.startswith(UNUSED)}


def surviving_dice(known: Faces | None, request: RollRequest) -> list[list[int]]:
    """When an amendment changes a pool, the dice that it still has keep their faces. The rest are empty."""
    return _deal_out(request.pool, known)[0]


def _deal_out(pool: Pool, *thrown: Faces | None) -> tuple[list[list[int]], list[tuple[int, list[int]]]]:
    """Give each of a pool's dice the faces of a like die already thrown. Also returns the dice left over."""
    spare: list[tuple[int, list[int]]] = []
    wild: list[int] = []
    for faces in thrown:
        if faces and faces.dice and faces.pool.aces == pool.aces:
            spare += zip(faces.pool.sides, faces.dice, strict=True)
            if faces.pool.wild:
                wild = spare.pop()[1]
    dice = []
    for sides in pool.sides[: -1 if pool.wild else None]:
        at = next((n for n, (had, _) in enumerate(spare) if had == sides), None)
        dice.append([] if at is None else spare.pop(at)[1])
    return [*dice, wild] if pool.wild else dice, spare

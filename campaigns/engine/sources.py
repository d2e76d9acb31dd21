"""Where faces come from: a seed, the operating system, or the people at the table."""

from collections.abc import Callable
from random import Random, SystemRandom
from typing import ClassVar, Protocol

from campaigns.engine.dice import Ask, Faces


class DiceSource(Protocol):
    by_name: ClassVar[bool]  # Whether it needs each roll to have a name.

    def faces(self, asks: list[Ask]) -> list[Faces]: ...


class RollsWanted(Exception):
    """The command cannot go on until these are typed from real dice."""

    def __init__(self, asks: list[Ask]) -> None:
        self.asks = asks


def throw_die(random: Random, sides: int, aces: bool) -> list[int]:
    faces = [random.randrange(sides) + 1]
    while aces and faces[-1] == sides:
        faces.append(random.randrange(sides) + 1)
    return faces


class SeededDice:
    by_name: ClassVar[bool] = False

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)

    def faces(self, asks: list[Ask]) -> list[Faces]:
        # A rehearsal comes here a hundred thousand times, and `randrange` would take most of the time.
        thrown, chance = [], self.random.random
        for ask in asks:
            pool, dice = ask.pool, []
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
        self, known: dict[str, Faces], is_real: Callable[[Ask], bool], random: Random | None = None
    ) -> None:
        self.known = known
        self.is_real = is_real
        self.random = random or SystemRandom()
        self.used: dict[str, Faces] = {}

    def faces(self, asks: list[Ask]) -> list[Faces]:
        for ask in asks:
            if faces := self._faces(ask):
                self.used[ask.name] = faces
        if wanted := [ask for ask in asks if ask.name not in self.used]:
            raise RollsWanted(wanted)
        return [self.used[ask.name] for ask in asks]

    def _faces(self, ask: Ask) -> Faces | None:
        pool, known = ask.pool, self.known.get(ask.name)
        if known and known.pool == pool:
            return known
        dice = surviving_dice(known, ask)
        if known and all(dice):
            return Faces(pool, dice, typed=known.typed)
        if not ask.by_app and self.is_real(ask):
            return None
        pairs = zip(dice, pool.sides, strict=True)
        return Faces(pool, [die or throw_die(self.random, sides, pool.aces) for die, sides in pairs])


def surviving_dice(known: Faces | None, ask: Ask) -> list[list[int]]:
    """When an amendment changes a pool, the dice that it still has keep their faces. The rest are empty."""
    spare: list[tuple[int, list[int]]] = []
    wild: list[int] = []
    if known and known.dice and known.pool.aces == ask.pool.aces:
        spare = list(zip(known.pool.sides, known.dice, strict=True))
        if known.pool.wild:
            wild = spare.pop()[1]
    dice = []
    for sides in ask.pool.sides[: -1 if ask.pool.wild else None]:
        at = next((n for n, (had, _) in enumerate(spare) if had == sides), None)
        dice.append([] if at is None else spare.pop(at)[1])
    return [*dice, wild] if ask.pool.wild else dice

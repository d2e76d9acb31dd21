"""What a roll is: the dice asked for, the faces that came up, and their sum."""

import re

from msgspec import Struct, field


class Modifier(Struct, frozen=True, omit_defaults=True):
    label: str
    value: int
    of: int | None = None  # Whose sheet its label gives away.


class Pool(Struct, frozen=True, omit_defaults=True):
    sides: tuple[int, ...]
    keep: int = 0  # The best n dice, or the worst if negative; 0 keeps all.
    aces: bool = False
    wild: bool = False  # The last die is a Wild Die.
    apart: bool = False  # Each die counts alone, so a bare total will not do.

    def kept(self, values: list[int]) -> list[int]:
        """The positions of the dice that count."""
        positions = range(len(values))
        if not self.keep:
            return list(positions)
        return sorted(positions, key=values.__getitem__, reverse=self.keep > 0)[: abs(self.keep)]

    def __str__(self) -> str:
        sides = self.sides[:-1] if self.wild else self.sides
        if len(sides) > 1 and len(set(sides)) == 1:
            text = f"{len(sides)}d{sides[0]}"
        else:
            text = " + ".join(f"d{die}" for die in sides)
        if self.wild:
            return f"{text} and the Wild Die"
        if self.keep:
            return f"{text}, {'best' if self.keep > 0 else 'worst'} {abs(self.keep)}"
        return text


class RollRequest(Struct, omit_defaults=True):
    """A roll that a rule needs. It belongs to the character who makes it."""

    purpose: str
    pool: Pool
    who: int | None = None
    modifiers: list[Modifier] = []
    against: int | None = None
    against_of: int | None = None  # Whose statistic `against` gives away.
    secret: bool = False  # The referee rolls it, and players never see it.
    rerollable: bool = False
    free_rerolls: int = 0  # So many of its rerolls cost nothing.
    on_reroll: list[Modifier] = []  # Added to a try that was paid for.
    binding: bool = False  # A critical failure of it stands: it cannot be rerolled, nor set aside.
    bonus_die: int = 0  # The sides of an acing die that is thrown with it. Play makes that a modifier.
    bonus_label: str = ""
    harder: list[int] = []  # Where each die counts alone: how much more it needs than the first.
    by_app: bool = False  # Never typed: a card drawn, say.
    note: str = ""  # For the referee: which of many such rolls this is.
    name: str = ""  # Set by Play. Running a command again gives the same faces to the same names.

    @property
    def bonus(self) -> int:
        bonus = 0
        for modifier in self.modifiers:
            bonus += modifier.value
        return bonus


class Faces(Struct, omit_defaults=True):
    """Each die's faces, more than one where it aced; or only a total, if that is all that was typed."""

    pool: Pool
    dice: list[list[int]] = []
    total: int | None = None
    typed: bool = False

    @property
    def values(self) -> list[int]:
        return [sum(die) for die in self.dice]

    @property
    def natural(self) -> int:
        if self.total is not None:
            return self.total
        values, keep = map(sum, self.dice), self.pool.keep
        if keep == 1:
            return max(values)
        return sum(sorted(values, reverse=keep > 0)[: abs(keep)] if keep else values)


class Roll(Struct, omit_defaults=True):
    request: RollRequest = field(name="ask")
    faces: Faces
    natural: int
    total: int
    set_aside: list[Faces] = []  # The worse tries, after a reroll.
    set_aside_bonuses: list[int] = []  # Theirs, in order, where a reroll has a bonus of its own.
    check: int = 0  # The face of a die thrown afterwards to see how badly it failed, if one was.


def modifiers(*labelled: tuple[str, int]) -> list[Modifier]:
    """Those of the labelled numbers that change anything."""
    found = []
    for label, value in labelled:
        if value:
            found.append(Modifier(label, value))
    return found


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def maker_of(name: str) -> tuple[str, int | None]:
    """The purpose in a roll's name, and who made it."""
    found = re.fullmatch(r"(.*)/([0-9]{1,15}|None)/[0-9]+(/again [0-9]+)?", name, re.DOTALL)
    if not found:
        return name, None
    return found[1] + (" again" if found[3] else ""), int(found[2]) if found[2].isdigit() else None

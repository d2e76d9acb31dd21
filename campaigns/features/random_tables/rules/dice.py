"""The dice of a table: d20, 2d6+1, d% or d66."""

import re
from dataclasses import dataclass
from fractions import Fraction

from campaigns.engine.chances import exactly
from campaigns.engine.dice import Pool, Roll
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus

MOST_ROWS = 1000
MOST_DICE = 10
REAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)  # Those that a referee with real dice can be asked for.
WRITTEN = re.compile(r"(?<!\w)([0-9]{0,4})d([0-9]{1,4}|%)(?: ?([+-]) ?([0-9]{1,3}))?(?!\w)", re.IGNORECASE)


@dataclass(frozen=True)
class TableDice:
    count: int
    sides: int
    bonus: int = 0
    digits: bool = False  # A d66: one die is the tens, and the other the units.

    @property
    def pool(self) -> Pool:
        return Pool((self.sides,) * self.count, apart=self.digits)

    @property
    def totals(self) -> list[int]:
        """Every total that they can give, from the lowest."""
        if self.digits:
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        return list(range(self.count + self.bonus, self.count * self.sides + self.bonus + 1))

    def chance(self, total: int) -> Fraction:
        """Of one of its `totals`."""
        if self.digits or self.count == 1:
            return Fraction(1, self.sides**self.count)
        return exactly(self.pool, total - self.bonus)

    def total(self, roll: Roll) -> int:
        if self.digits:
            tens, units = roll.faces.values
            return 10 * tens + units
        return roll.total

    def __str__(self) -> str:
        if self.digits:
            return "d66"
        count = self.count if self.count > 1 or self.sides == 66 else ""
        return f"{count}d{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")


D66 = TableDice(2, 6, digits=True)


def read_dice(text: str) -> TableDice:
    """What `str` wrote, or a heading's dice. A bare d66 is two digits, and 1d66 a die of 66 sides."""
    found = WRITTEN.fullmatch(plain_minus(text))
    if not found:
        raise Refused(f"“{text}” is not a table's dice. Write them like d20 or 2d6.")
    count, sides, sign, bonus = found.groups()
    if found[0].lower() == "d66":
        return D66
    dice = TableDice(
        int(count or 1), 100 if sides in ("%", "00") else int(sides), int(sign + bonus) if bonus else 0
    )
    if not 1 <= dice.count <= MOST_DICE or dice.sides < 2 or dice.count * dice.sides > MOST_ROWS:
        raise Refused(
            f"A table cannot use {text}. It takes up to {MOST_DICE} dice, "
            f"which can come to {MOST_ROWS:,} at most."
        )
    if dice.count + dice.bonus < 0:
        raise Refused(f"{text} can come to less than 0, and a table's numbers cannot.")
    return dice

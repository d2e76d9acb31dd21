"""Which columns a system's tables have, and what it calls them. Its editions share the tables."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import Any, Literal, get_args

from campaigns.engine.dice import signed
from campaigns.engine.expressions import DiceStyle
from campaigns.engine.gear import CONCEALMENT, Gear, SharedSpecial
from campaigns.engine.registry import Registry

COLUMNS = tuple(column.name for column in fields(Gear))
SPECIALS = {
    "laser_rapier": "Laser Rapier",
    "suit": "Space suit",
    "radiation_screen": "Radiation Screen",
    "detector": "Radiation detector",
    "purge_pill": "Purge pill",
    "good_purge_pill": "Good purge pill",
    "radcake": "RadCake",
    "concealing": "Conceals other items",
    "natural": "Natural",
    "spare_air": "Spare air",
    "suit_patch": "Suit patch",
}


FIRST_COLUMNS = ("name", "kind", "damage", "encumbrance", "cost", "concealment", "protection", "shots")
LAST_COLUMNS = ("radiation", "sealed", "air", "special", "notes")
FLAGS = ("sealed", "heavy")  # Columns of yes or no.

Reach = Literal["thrown", "shotgun", "pistol", "carbine", "rifle"]

LAYOUTS: Registry["Layout"] = Registry("equipment layout")  # By system.
# By the skill in a row, where an edition rolls another in its place.
SKILL_NAMES: Registry[str] = Registry("name for a weapon's skill")


@dataclass(frozen=True, eq=False)
class Layout:
    """Making one gives a system its equipment tables."""

    system: str
    title: str
    starter: Traversable  # An ordinary equipment file, with the rows that the shared tables begin with.
    own_columns: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # What else people type for it in a file's `game` column.
    dice: DiceStyle = field(default_factory=DiceStyle)
    figures_in_notes: bool = False  # Its books have no column for AP or Parry.
    pounds: bool = False  # Its weights are pounds, so kilograms are converted.
    specials: tuple[str, ...] = get_args(SharedSpecial)
    ages: tuple[str, ...] = ()  # The usual spellings, for an `age` column.
    labels: dict[str, str] = field(default_factory=dict)
    # The figures that stand in for a range that a file gives in words or in metres.
    ranges: dict[Reach, dict[str, Any]] = field(default_factory=dict)
    # By column, whatever is sound alone but senseless with the rest of the row.
    clashes: Callable[[Gear], dict[str, str]] = lambda gear: {}

    def __post_init__(self) -> None:
        LAYOUTS.add(self.system, self)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return (*FIRST_COLUMNS, *self.own_columns, *LAST_COLUMNS)

    @cached_property
    def readable(self) -> tuple[str, ...]:
        """The columns that a file may have for it. A game with no range column can still use a file's."""
        return tuple(dict.fromkeys((*self.columns, "range"))) if self.ranges else self.columns

    def name_of(self, column: str) -> str:
        return self.labels.get(column) or column.replace("_", " ").capitalize()

    def label(self, column: str) -> str:
        """Its name, with its unit."""
        if column == "air":
            return "Air (hours)"
        return self.name_of(column) + (" (lb)" if self.pounds and column == "encumbrance" else "")


def readable_columns(system: str | None) -> tuple[str, ...]:
    """With no system, those of any."""
    return LAYOUTS[system].readable if system else COLUMNS


def system_choices() -> list[tuple[str, str]]:
    return [(system, layout.title) for system, layout in LAYOUTS.items()]


def signed_or_zero(number: int) -> str:
    return signed(number) if number else "0"


def concealment_label(modifier: int) -> str:
    return f"{signed_or_zero(modifier)}: {CONCEALMENT[modifier]}"

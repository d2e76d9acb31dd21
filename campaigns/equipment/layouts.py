"""Which columns a system's tables have, and what it calls them. Its editions share the tables."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import get_args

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
}


FIRST_COLUMNS = ("name", "kind", "damage", "encumbrance", "cost", "concealment", "protection", "shots")
LAST_COLUMNS = ("radiation", "special", "notes")

LAYOUTS: Registry["Layout"] = Registry("equipment layout")  # By system.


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
    specials: tuple[str, ...] = get_args(SharedSpecial)
    ages: tuple[str, ...] = ()  # The usual spellings, for an `age` column.
    labels: dict[str, str] = field(default_factory=dict)
    # By column, whatever is sound alone but senseless with the rest of the row.
    clashes: Callable[[Gear], dict[str, str]] = lambda gear: {}

    def __post_init__(self) -> None:
        LAYOUTS.add(self.system, self)

    @cached_property
    def columns(self) -> tuple[str, ...]:
        return (*FIRST_COLUMNS, *self.own_columns, *LAST_COLUMNS)

    def label(self, column: str) -> str:
        return self.labels.get(column) or column.replace("_", " ").capitalize()


def system_choices() -> list[tuple[str, str]]:
    return [(system, layout.title) for system, layout in LAYOUTS.items()]


def signed_or_zero(number: int) -> str:
    return signed(number) if number else "0"


def concealment_label(modifier: int) -> str:
    return f"{signed_or_zero(modifier)}: {CONCEALMENT[modifier]}"

"""Which columns each game's tables have, and what the game calls them."""

from dataclasses import dataclass, field, fields
from typing import get_args

from campaigns.engine.gear import BANDS, CONCEALMENT, Gear, Special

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
AGES = (
    "No Technology",
    *(
        f"{half} {age}"
        for age in ("Primitive", "Mechanical", "Atomic", "Space", "Interstellar", "Galactic")
        for half in ("Early", "Late")
    ),
    "Cosmic",
)
_COMMON = ("name", "kind", "damage", "encumbrance", "cost", "concealment", "protection", "shots")
_LAST = ("radiation", "special", "notes")


@dataclass(frozen=True)
class Layout:
    columns: tuple[str, ...]
    # What people type for the game in a file's `game` column, besides its key.
    names: tuple[str, ...]
    damage_example: str
    adds_strength: bool = False
    figures_in_notes: bool = False  # Its books have no column for AP or Parry.
    specials: tuple[str, ...] = get_args(Special)
    labels: dict[str, str] = field(default_factory=dict)

    def label(self, column: str) -> str:
        return self.labels.get(column) or column.replace("_", " ").capitalize()


LAYOUTS = {
    "nomad": Layout(
        columns=(*_COMMON, *BANDS, "age", *_LAST),
        names=("Faster Than Light: Nomad", "FTL: Nomad"),
        damage_example="2d6+1",
    ),
    "savage": Layout(
        columns=(*_COMMON, "range", "ap", "rate_of_fire", "parry", *_LAST),
        names=("Savage Worlds", "Savage Worlds Deluxe", "SW", "SWD"),
        damage_example="Str+d6 or 2d6+1",
        adds_strength=True,
        figures_in_notes=True,
        specials=tuple(special for special in get_args(Special) if special != "laser_rapier"),
        labels={"encumbrance": "Weight", "protection": "Armor", "ap": "AP", "rate_of_fire": "Rate of Fire"},
    ),
}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def concealment_label(modifier: int) -> str:
    return f"{signed(modifier)}: {CONCEALMENT[modifier]}"

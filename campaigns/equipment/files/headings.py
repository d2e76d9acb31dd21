"""Finding a table's columns by their headings."""

import re
from collections.abc import Sequence

from campaigns.equipment.cells import squash
from campaigns.equipment.layouts import COLUMNS

REQUIRED = ("name", "kind")
_EXACT = {squash(column): column for column in ("game", *COLUMNS)}
_ALIASES = {
    squash(alias): column
    for column, aliases in {
        "name": ("item", "item name", "weapon", "weapon name"),
        "kind": ("type", "item type", "category"),
        "damage": ("dmg", "dam"),
        "encumbrance": ("enc", "weight", "wt"),
        "cost": ("price", "credits"),
        "concealment": ("conceal", "concealability"),
        "notes": ("note", "description", "comments"),
        "protection": ("armor", "armour"),
        "shots": ("magazine",),
        "rate_of_fire": ("rof",),
        "ap": ("armor piercing", "armour piercing"),
    }.items()
    for alias in aliases
}


def _word(heading: str) -> str:
    """A heading without its unit: `Cost (Cr)` is `cost`."""
    return squash(re.split(r"[(\[]", heading[:60])[0])


def columns_in(row: Sequence[str]) -> dict[int, str]:
    """The column that each heading names, by position. An alias gives way to the column's own name."""
    words = [_word(heading) for heading in row]
    found = {at: _EXACT[word] for at, word in enumerate(words) if word in _EXACT}
    for at, word in enumerate(words):
        if word in _ALIASES and _ALIASES[word] not in found.values():
            found[at] = _ALIASES[word]
    return found


def is_header(row: Sequence[str]) -> bool:
    return set(REQUIRED) <= set(columns_in(row).values())

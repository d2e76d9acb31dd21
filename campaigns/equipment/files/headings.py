"""What a row of headings says by its words alone, and whether a row is one."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from campaigns.equipment.cells import squash
from campaigns.equipment.files.kinds import kind_named
from campaigns.equipment.layouts import COLUMNS


def _by_word(aliases: Mapping[str, tuple[str, ...]]) -> dict[str, str]:
    return {squash(alias): column for column, words in aliases.items() for alias in words}


_EXACT = {squash(column): column for column in ("game", *COLUMNS)}
_ALIASES = _by_word(
    {
        "name": ("item", "item name", "weapon", "weapon name"),
        "kind": ("type", "item type", "category"),
        "damage": ("dmg", "dam", "damage dice", "damage roll", "base damage"),
        "encumbrance": ("enc", "encum", "weight", "wt", "wgt", "wght", "mass", "lb", "lbs", "kg"),
        "cost": ("price", "credits", "cr", "base cost", "base price", "unit cost", "unit price"),
        "concealment": ("conceal", "concealability"),
        "notes": ("note", "description", "comments"),
        "protection": (
            *("armor", "armour", "ar", "av", "prot"),
            *(
                f"{armor} {word}"
                for armor in ("armor", "armour")
                for word in ("rating", "value", "bonus", "points")
            ),
        ),
        "shots": ("magazine", "mag", "magazine size", "mag size", "magazine capacity", "ammo capacity"),
        "range": ("rng", "ranges", "range increments"),
        "rate_of_fire": ("rof",),
        "ap": ("armor piercing", "armour piercing"),
        "covers": (
            "coverage",
            "protects",
            "locations",
            "armor locations",
            "armour locations",
            "hit locations",
        ),
        "min_strength": (
            "min str",
            "minimum str",
            "minimum strength",
            "str min",
            "str req",
            "str",
            "strength",
        ),
        "skill": ("weapon skill", "attack skill", "skill used"),
        "blast": ("burst", "template", "burst template", "blast template", "area of effect", "aoe"),
        "sealed": ("airtight", "sealed suit", "vacuum sealed"),
        "air": ("air supply", "hours of air", "air hours", "oxygen", "life support"),
        "heavy": ("hw", "heavy weapon", "heavy armor", "heavy armour"),
    }
)
# These count only where no heading above does.
_SPARES = _by_word(
    {
        "name": ("armor name", "armour name", "gear name", "equipment name", "product", "product name"),
        "kind": ("weapon type", "class"),
        "notes": (
            "traits",
            "properties",
            "qualities",
            "features",
            "remarks",
            "comment",
            "desc",
            "special rules",
        ),
        "range": ("effective range", "max range", "distance"),
    }
)
# These often mean something else, so the preview asks. Each needs the column beside it, if it names one.
_UNSURE = {
    **dict.fromkeys(("ammo", "capacity", "clip", "rounds", "rds"), ("shots", "damage")),
    **dict.fromkeys(("rating", "dr", "defense", "defence"), ("protection", "")),
    "value": ("cost", ""),
    "load": ("encumbrance", ""),
}
_STEPS = ["short", "med", "long"]
_FOR_GUNS = ("short", "long", "shortrange", "longrange", "ammo", "clip", "recoil", "caliber", "calibre")
_UNIT = r"kgs?|lbs?|pounds|g|grams|oz|tons|tonnes|[km]?cr|credits|m|km"
_ASIDE = re.compile(rf"[(\[（［¹²³⁴⁵⁶⁷⁸⁹]|(?<=\w)[ _,/]+(?:in )?(?:{_UNIT})\.?$", re.IGNORECASE)
_FIGURE = re.compile(r"\W{0,3}(?:[km]?cr\.? ?|(?:tl|lt) ?|str ?\+ ?)?d?[0-9]", re.IGNORECASE)


@lru_cache(maxsize=1024)
def _word(heading: str) -> str:
    """A heading without its unit or footnote: `Cost (Cr)` is `cost`."""
    return squash(_ASIDE.split(heading.strip())[0])


def word_of(heading: str) -> str:
    return _word(heading[:60])


def is_exact(heading: str) -> bool:
    return word_of(heading) in _EXACT


def is_tech_level(heading: str) -> bool:
    return word_of(heading) in ("tl", "techlevel", "technologylevel", "tech")


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.match(cell.strip()))


def columns_in(row: Sequence[str]) -> dict[int, str]:
    """The column that each heading names, by position. An alias gives way to the column's own name."""
    words = list(map(word_of, row))
    found = {at: _EXACT[word] for at, word in enumerate(words) if word in _EXACT}
    for aliases in (_ALIASES, _SPARES):
        for at, word in enumerate(words):
            if word in aliases and aliases[word] not in found.values():
                found[at] = aliases[word]
    return found


def range_steps(row: Sequence[str]) -> range:
    """The positions of Short, Medium and Long, where they stand together."""
    words = [word_of(heading).replace("range", "").replace("medium", "med") for heading in row]
    return next((range(at, at + 3) for at in range(len(row)) if words[at : at + 3] == _STEPS), range(0))


def is_for_guns(heading: str) -> bool:
    return column_named(heading) in ("range", "rate_of_fire", "shots") or word_of(heading) in _FOR_GUNS


def column_named(heading: str) -> str:
    return columns_in([heading]).get(0, "")


def perhaps(heading: str, others: set[str]) -> str:
    """The column that an unsure heading, such as Damage/Ammo, may be in a table that has the `others`."""
    column, needs = _UNSURE.get(word_of(heading)) or (column_named(heading.partition("/")[0]), "")
    return column if column not in others and needs in ("", *others) else ""


def rank(row: Sequence[str]) -> tuple[bool, bool, int]:
    """How like headings it is: whether surely so, whether one is the name, and how many are known."""
    filled = [cell for cell in row if cell.strip()]
    known = set(columns_in(filled).values())
    named = "name" in known
    if not named and (len(filled) < 2 or any(map(is_figure, filled))):
        return False, False, 0
    # The first heading may name the table, as Pistols does.
    count = (
        len(known) if named or not kind_named(filled[0]) else 1 + len(set(columns_in(filled[1:]).values()))
    )
    return count > 1, named, count

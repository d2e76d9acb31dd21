"""What an item's name and remarks say of how it is used, where no column does."""

import re
from typing import Any

from campaigns.engine.expressions import plain_minus
from campaigns.engine.gear import Gear
from campaigns.equipment.cells import LENGTHS, tidy
from campaigns.equipment.files.phrases import COVERED, phrases_in, read_phrase

_WEAPONS = ("min_strength", "skill", "blast", "heavy")
_COLUMNS = {
    "weapon": _WEAPONS,
    "armor": ("covers", "min_strength", "heavy"),
    "shield": ("covers", "min_strength"),
    "gear": ("covers", "blast"),
}
_ARMOR = r"(?:armou?r:? ?)?\+?[0-9]{1,2}(?: armou?r)?"
# These could mean something else on another kind of item: powered armor's Str d12 is no minimum.
_BARE = {
    "weapon": {
        "min_strength": r"(?:requires |needs )?str(?:ength)?\.?:? (d[0-9]{1,2})\+?(?: (?:required|min\w*))?",
        "blast": r"(cone)(?: template)?",
    },
    "armor": {"covers": rf"(?:{_ARMOR} )?(?:to |on )?(?:the )?({COVERED})(?: only)?"},
}
# The first that fits a name counts, so a suit's helmet is a helmet.
_WORN_ON = {
    r"(?<!with )(?<!and )(?<!& )(?:helm(?:et)?|coif|hard ?hat|skull ?cap)": "head",
    r"greave|legging|chap": "legs",
    r"bracer|vambrace": "arms",
    r"(?:space|vac|battle|hard|body)?suit": "head, torso, arms, legs",
}
_SPACE_SUIT = re.compile(r"\b(?:space|vacc?|vacuum|pressure|eva)[ -]?suit *(?:$|[,(])", re.IGNORECASE)


def hints_in(text: str, kind: str) -> dict[str, list[tuple[str, str]]]:
    """By column, each phrase that gives it a value, with the text of that value."""
    hints: dict[str, list[tuple[str, str]]] = {}
    for phrase in phrases_in(text[: 2 * LENGTHS["notes"]], r"[;,\n•()\[\]]|(?<!min)(?<!str)\.(?: |$)"):
        figures = found.figures if (found := read_phrase(phrase)) else {}
        for column, form in _BARE.get(kind, {}).items():
            if bare := re.fullmatch(form, plain_minus(tidy(phrase)), re.IGNORECASE):
                figures[column] = bare[1]
        for column in figures.keys() & _COLUMNS[kind]:
            hints.setdefault(column, []).append((phrase, figures[column]))
    return hints


def implied(gear: Gear) -> dict[str, Any]:
    """What a new item has unless it says otherwise: a helmet covers the head."""
    values: dict[str, Any] = {"blast": "cone"} if gear.range == "Cone" else {}
    if gear.special == "suit" or (
        gear.kind == "armor" and not gear.special and _SPACE_SUIT.search(gear.name)
    ):
        values["sealed"] = True
    if gear.kind == "armor" and not gear.special:
        for words, covers in _WORN_ON.items():
            if re.search(rf"\b(?:{words})s?\b", gear.name, re.IGNORECASE):
                return values | {"covers": covers}
    return values

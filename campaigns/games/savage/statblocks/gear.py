"""One entry of a Gear line, both ways: 2× Knife (Str+d4)."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from campaigns.engine.gear import Gear, Kind
from campaigns.equipment.cells import BLANK, read_cell
from campaigns.equipment.files.phrases import read_phrase
from campaigns.equipment.numbers import plain
from campaigns.games.savage.rules.equipment import LAYOUT
from campaigns.games.savage.statblocks.amounts import counted, singulars
from campaigns.games.savage.statblocks.block import Carried, Die
from campaigns.games.savage.statblocks.text import DASHES, HIDDEN, Quotations, mask, split_outside_brackets

Catalogue = Mapping[str, Gear]
# Flint and steel is one item, but a knife and 2 flares are not.
_AND_ANOTHER = r" and (?=[$€£¥₡0-9]|Cr ?[0-9]|(?:an?|one|two|three|four|five|six) )"
# Its +2 is to a roll, and is not Armor.
_TOOL = re.compile(
    r"(?:kit|tool|pick|scope|sight|goggle|binocular|scanner|sensor|computer)s?$", re.IGNORECASE
)
_ARMOR = re.compile(r"armou?r|vest|suit|mail|leather|kevlar|helm|jacket|coat|plate|hide", re.IGNORECASE)
_WRITTEN = {
    "range": "Range {}",
    "damage": "Damage {}",
    "rate_of_fire": "RoF {}",
    "ap": "AP {}",
    "shots": "Shots {}",
    "protection": "Armor {:+}",
    "parry": "Parry {:+}",
    "radiation": "Radiation {:+}",
    "encumbrance": "Weight {}",
    "cost": "Cost {}",
    "concealment": "Concealment {:+}",
    "special": "Rule: {}",
}
# A reader needs these at the table, so they are written even where the catalogue has them.
_FIGHTING = ("range", "damage", "rate_of_fire", "ap", "protection", "parry")


def read_gear(entry: str, strength: Die | None, catalogue: Catalogue, quotations: Quotations) -> Carried:
    """What the entry leaves out comes from the catalogue's row of that name, if there is one."""
    name, details = _name_and_details(entry)
    typed, quantity = counted(name)
    name = read_cell("name", quotations.show(typed), LAYOUT)

    stated, notes = read_details(details)
    if quantity == 1 and typed.endswith("s") and notes and re.fullmatch("[1-9][0-9]{0,2}", notes[0]):
        quantity = int(notes.pop(0))  # Grenades (3)
    quantity = int(stated.pop("quantity", quantity))
    known = catalogue.get(name.casefold())
    # A sheet is written as 2× Name, which must read back under the same name.
    if not known and quantity > 1 and not quotations.is_quoted(typed) and not re.match("[0-9]+× ", entry):
        known = next(filter(None, map(catalogue.get, singulars(name.casefold()))), None)
        name = known.name if known else name
    if bonus := stated.pop("bonus", None):
        if _is_shield(name):
            stated.setdefault("parry", bonus)
        elif "damage" not in stated and _protects(name, known, bracketed=entry.endswith((")", "]"))):
            stated.setdefault("protection", bonus)
        else:
            notes.append(bonus)
    if notes:
        stated["notes"] = quotations.show(", ".join(notes))
    values: dict[str, Any] = {
        column: read_cell(column, text, LAYOUT, ".")
        for column, text in with_strength(stated, strength).items()
    }
    gear = replace(_base(known, values), name=name, **values)
    if "kind" not in values:
        gear.kind = _likely_kind(gear, known)
    return Carried(gear, quantity)


def _name_and_details(entry: str) -> tuple[str, list[str]]:
    masked = mask(entry)
    name = " ".join(re.sub(rf"[(\[]{HIDDEN}*[)\]]", " ", masked).split())
    if brackets := list(re.finditer(rf"[(\[]({HIDDEN}*)[)\]]", masked)):
        return name, [entry[bracket.start(1) : bracket.end(1)] for bracket in brackets]
    if (mark := re.search(r": |\(", name)) or (mark := _figures_begin(name)):
        return name[: mark.start()].strip(), [name[mark.end() :]]
    return name, []


def _figures_begin(entry: str) -> re.Match[str] | None:
    """The gap after the name, in an entry with no brackets: Cutlass Str+d6."""
    first = entry[:200].partition(",")[0]
    for gap in re.finditer(rf"(?: [{DASHES}])? ", first):
        phrase = read_phrase(first[gap.end() :])
        # A Potion of Strength and a Traffic cone have no figures.
        if (
            phrase
            and phrase.figures.keys() & {"damage", "range", "bonus"}
            and re.search("[0-9]", first[gap.end() :])
        ):
            return gap
    return None


def whole_entries(pieces: list[str], catalogue: Catalogue) -> list[str]:
    """One item each, from a list that was cut at its commas."""
    entries: list[str] = []
    for piece in pieces:
        last = entries[-1] if entries else ""
        if read_phrase(piece) and len(last) < 200 and "(" not in last and _name_and_details(last)[1]:
            entries[-1] += f", {piece}"
            continue
        pair = piece.split(" and ")
        listed = piece.casefold() not in catalogue and all(name.casefold() in catalogue for name in pair)
        entries += pair if listed else split_outside_brackets(piece, _AND_ANOTHER)
    return entries


def _base(known: Gear | None, stated: Mapping[str, Any]) -> Gear:
    """An entry that gives the item's main figure has described it, and gains no bonus from the catalogue."""
    if known is None:
        return BLANK
    main = {"protection", "parry"} if known.kind in ("armor", "shield") else {"damage"}
    return replace(known, ap=0, rate_of_fire=1, parry=0, protection=0) if main & stated.keys() else known


def with_strength(stated: dict[str, str], strength: Die | None) -> dict[str, str]:
    """Older books print the Strength die itself: d6+d4."""
    if not strength or "range" in stated:
        return stated
    printed = re.fullmatch(rf"d{strength.sides} ?(\+ ?d[0-9].*)", stated.get("damage", ""), re.IGNORECASE)
    return stated | {"damage": f"Str{printed[1]}"} if printed else stated


def read_details(brackets: list[str]) -> tuple[dict[str, str], list[str]]:
    """The text of each figure by column, and the phrases that say something else or something more."""
    stated: dict[str, str] = {}
    notes = []
    for text in map(str.strip, split_outside_brackets("; ".join(brackets), r";|,(?![0-9]{3}\b)")):
        phrase = read_phrase(text)
        if phrase is None or phrase.figures.keys() & stated.keys():
            notes.append(text)
            continue
        stated |= phrase.figures
        if not phrase.whole:
            notes.append(text)
    return stated, notes


def _protects(name: str, known: Gear | None, *, bracketed: bool) -> bool:
    """Whether its bare +2 is Armor. The books print armor as (+2), but a Blade +2 is a good blade."""
    if _TOOL.search(name) or (known and known.kind == "weapon"):
        return False
    return bracketed or bool(_ARMOR.search(name)) or (known is not None and known.kind == "armor")


def _is_shield(name: str) -> bool:
    return bool(re.search(r"\b(?:shield|buckler)\b", name, re.IGNORECASE))


def _likely_kind(gear: Gear, known: Gear | None) -> Kind:
    if known:
        return "weapon" if known.kind == "gear" and gear.damage and not known.damage else known.kind
    if _is_shield(gear.name) and (gear.parry or gear.protection):
        return "shield"
    return "weapon" if gear.damage or gear.range else "armor" if gear.protection else "gear"


def write_gear(carried: Carried, catalogue: Catalogue, text: Callable[[str], str]) -> str:
    gear = carried.gear
    known = catalogue.get(gear.name.casefold())
    base = known or BLANK
    details = []
    for column, form in _WRITTEN.items():
        value = getattr(gear, column)
        if value != getattr(base, column) or (column in _FIGHTING and value != getattr(BLANK, column)):
            value = plain(value) if isinstance(value, float) else value
            details.append(form.format("none" if value in ("", None) else value))
    if gear.kind != _likely_kind(gear, known):
        details.append(f"Kind: {gear.kind}")
    if gear.notes != base.notes:
        details.append(text(gear.notes))
    count = f"{carried.quantity}× " if carried.quantity != 1 else ""
    return count + text(gear.name) + (f" ({', '.join(details)})" if details else "")

"""One entry of a Gear line: 2× Knife (Str+d4)."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from campaigns.engine.expressions import plain_minus
from campaigns.engine.gear import Gear, Kind
from campaigns.equipment.cells import BLANK, read_cell, read_cells
from campaigns.equipment.files.hints import hints_in, implied
from campaigns.equipment.files.phrases import DICE, Phrase, read_phrase, whole_lists
from campaigns.games.savage.rules.equipment import LAYOUT
from campaigns.games.savage.statblocks.amounts import PRICE, counted, singulars
from campaigns.games.savage.statblocks.block import Carried, Die
from campaigns.games.savage.statblocks.quotations import Quotations
from campaigns.games.savage.statblocks.text import DASHES, HIDDEN, mask, split_outside_brackets

Catalogue = Mapping[str, Gear]
# Flint and steel is one item, but a knife and 2 flares are not.
_AND_ANOTHER = r" and (?=[$€£¥₡0-9]|Cr ?[0-9]|(?:an?|one|two|three|four|five|six) )"
# Its +2 is to a roll, and is not Armor.
_TOOL = re.compile(
    r"(?:kit|tool|pick|scope|sight|goggle|binocular|scanner|sensor|computer)s?$", re.IGNORECASE
)
_LEADING_FIGURES = {"damage", "range", "bonus", "protection", "radiation"}
_BRACKET = re.compile(rf"[(\[]({HIDDEN}*)[)\]]")
# A $5 watch has its price in its name.
_PRICED = rf"(?<! and) (?=(?:(?:worth|with|for|at|of) )?{PRICE}(?: ?each| ?ea\b)? ?(?:$|[(\[;:]|, ))"
# A colon, a dash, a bracket that is never closed, a price, or a clause after the brackets.
_END_OF_NAME = re.compile(
    rf"(?<=\S)(?:[:;] | [{DASHES}] |—| ?\((?!{HIDDEN}*[)\]])|{_PRICED}|(?<=[)\]]),? "
    r"(?=(?:in|on|at|under|for|not) |[$€£][0-9]))"
)
_BETWEEN_DETAILS = (
    rf"\.(?<![Mm]in\.)(?<![Ss]tr\.)(?<!vs\.) (?=[A-Z])| [{DASHES}] (?=[0-9]+/|[A-Z])|(?<=[0-9]): "
    r"|(?<=[0-9]) (?=[$€£¥₡][0-9])"
)
_KIND_OF_DAMAGE = re.compile(  # 2d6 fire damage
    rf"(?:damage:? |(?=str ?\+ ?d))({DICE}) [a-z]+(?: damage)?|(?=[0-9])({DICE}) [a-z]+ damage", re.IGNORECASE
)
_ATTACK_DIE = re.compile(r" d(?:4|6|8|10|12)(?:[+-][0-9])?$")  # Some sheets print the skill's die there.
_REMARK = re.compile(
    r"(?:reach|ap|rof|range|shots|reload|semi-auto|auto|3rb|double tap|snapfire|(?:two|2)[ -]hand(?:s|ed))"
    r"(?: \S+)?(?: \(.*\))?$",
    re.IGNORECASE,
)
_ARMOR = re.compile(r"armou?r|vest|suit|mail|leather|kevlar|helm|jacket|coat|plate|hide", re.IGNORECASE)


def read_gear(entry: str, strength: Die | None, catalogue: Catalogue, quotations: Quotations) -> Carried:
    """What the entry leaves out comes from the catalogue's row of that name, if there is one."""
    name, details = _name_and_details(entry)
    typed, quantity = counted(name)
    name = read_cell("name", quotations.show(typed), LAYOUT)

    stated, notes = read_details(details)
    if quantity == 1 and typed.endswith("s") and notes and re.fullmatch("[1-9][0-9]{0,2}", notes[0]):
        quantity = int(notes.pop(0))  # Grenades (3)
    quantity = int(stated.pop("quantity", quantity))
    marks = [bool(stated.pop(mark, "")) for mark in ("off_hand", "in_hand", "stowed")]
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
        gear.kind = likely_kind(gear, known)
    usual = ({} if known else implied(gear)) | _hinted("; ".join(notes), gear.kind)
    gear = replace(gear, **{column: value for column, value in usual.items() if column not in values})
    return Carried(gear, quantity, *marks)


def is_unarmed(name: str) -> bool:
    return bool(re.fullmatch(r"unarmed(?: (?:strikes?|attacks?|combat|damage))?|bare hands", name, re.I))


def _hinted(notes: str, kind: Kind) -> dict[str, Any]:
    """What the phrases that stay in its notes say too, such as the bare `head` of a Pot (+1, head)."""
    texts = {column: hints[0][1] for column, hints in hints_in(notes, kind).items() if len(hints) == 1}
    return read_cells(texts, LAYOUT)[0]


def _name_and_details(entry: str) -> tuple[str, list[str]]:
    """Whatever is in brackets is a detail, and so is all that follows the end of the name."""
    masked = mask(entry)
    end = _end_of_name(masked)
    at, rest = (end.start(), entry[end.end() :]) if end else (len(entry), "")
    details = [entry[slice(*bracket.span(1))] for bracket in _BRACKET.finditer(masked, 0, at)]
    name = " ".join(_BRACKET.sub(" ", masked[:at]).split())
    for part in split_outside_brackets(rest, _BETWEEN_DETAILS) if rest else ():
        inside = re.fullmatch(r"([^(),;]*) \((.*)\)\.?", part)  # Ember — an old blade (Str+d8)
        details += inside.groups() if inside and not read_phrase(inside[1]) else [part.strip(" .")]
    if (die := _ATTACK_DIE.search(name)) and "damage" in read_details(details)[0]:
        name, details = name[: die.start()], [*details, f"attack{die[0]}"]
    return name, details


def _end_of_name(masked: str) -> re.Match[str] | None:
    mark = _END_OF_NAME.search(masked)
    return _figures_begin(masked[: mark.start()] if mark else masked) or mark


def _figures_begin(masked: str) -> re.Match[str] | None:
    """The gap after the name, where figures follow it with no brackets: Cutlass Str+d6."""
    first = re.split(r"[,;(\[]", masked[:200])[0].rstrip()
    for gap in re.finditer(" ", first):
        phrase = read_phrase(rest := first[gap.end() :])
        # A Potion of Strength and a Traffic cone have no figures.
        figures = (
            phrase and phrase.figures.keys() & _LEADING_FIGURES and re.match("(?!Armou?r).*[0-9]", rest, re.I)
        )
        if figures and not (
            _BRACKET.search(masked) and (rest[0] == "+" or _ATTACK_DIE.fullmatch(f" {rest}"))
        ):
            return gap
    return None


def whole_entries(pieces: list[str], catalogue: Catalogue) -> list[str]:
    """One item each, from a list that was cut at its commas."""
    entries: list[str] = []
    for piece in pieces:
        if entries and len(entries[-1]) < 200 and _is_a_detail(piece, entries[-1]):
            entries[-1] += f", {piece}" if _name_ended(entries[-1]) else f": {piece}"
            continue
        pair = piece.split(" and ")
        listed = piece.casefold() not in catalogue and all(name.casefold() in catalogue for name in pair)
        entries += (
            pair if listed else [piece] if _name_ended(piece) else split_outside_brackets(piece, _AND_ANOTHER)
        )
    return entries


def _name_ended(entry: str) -> bool:
    return bool(_end_of_name(mask(entry)))


def _is_a_detail(piece: str, last: str) -> bool:
    """Figures are no item. Nor are a weapon's usual remarks, in a run of figures with no brackets."""
    phrase = read_phrase(piece)
    if _name_ended(last):
        return bool(phrase or _REMARK.match(piece))
    return bool(
        phrase
        and phrase.figures.keys() & {"damage", "range", "ap", "radiation"}
        and re.search("[0-9]", piece)
    )


def _base(known: Gear | None, stated: Mapping[str, Any]) -> Gear:
    """An entry that gives the item's main figure has described it, and gains no bonus from the catalogue."""
    if known is None:
        return BLANK
    main = {"protection", "parry"} if known.kind in ("armor", "shield") else {"damage"}
    if not main & stated.keys():
        return known
    return replace(known, ap=0, rate_of_fire=1, parry=0, protection=0, heavy=False)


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
    for text in whole_lists(split_outside_brackets("; ".join(brackets), r";|,(?![0-9]{3}\b)")):
        phrase = read_phrase(text)
        if not phrase and (typed := _KIND_OF_DAMAGE.fullmatch(plain_minus(text))):
            phrase = Phrase({"damage": typed[1] or typed[2]}, whole=False)
        if phrase and "damage" in phrase.figures and _ATTACK_DIE.fullmatch(f" {stated.get('damage')}"):
            notes.append(f"attack {stated.pop('damage')}")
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


def likely_kind(gear: Gear, known: Gear | None) -> Kind:
    if known:
        return "weapon" if known.kind == "gear" and gear.damage and not known.damage else known.kind
    if _is_shield(gear.name) and (gear.parry or gear.protection):
        return "shield"
    return "weapon" if gear.damage or gear.range else "armor" if gear.protection else "gear"

"""What was read from a stat block, and will be saved, but may not be what it meant."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from campaigns.characters.rules.abilities import not_automated
from campaigns.characters.rules.table_changes import copy_on
from campaigns.characters.rules.venom import INFECTS, POISONS, modifier_in
from campaigns.engine.ability_names import AbilityTable, heading
from campaigns.engine.expressions import plain_minus
from campaigns.engine.games import Game
from campaigns.engine.gear import Gear
from campaigns.equipment.cells import BLANK
from campaigns.games.savage.rules.blocks import sheet_of
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.stray_skills import likely_meant
from campaigns.games.savage.statblocks.abilities import idle_attacks
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Doubt, StatBlock

_LONGEST_ITEM = 5  # In words. A longer name is likely to be a sentence.
# By column, what a note looks like that should have filled it.
_IDLE_FIGURES = {
    "damage": r"\bstr ?\+|[0-9]d[0-9]+(?! (?:rounds|hours|minutes|days))",
    "range": r"[0-9]\W?/[0-9]+\W?/[0-9]",
    "protection": r"armou?r\W{0,3}[0-9]|[0-9] (?:\w+ ){0,2}(?:armou?r|toughness)",
    "parry": r"parry\W{0,3}[0-9]|[0-9] (?:\w+ ){0,2}parry",
    "rate_of_fire": r"\bRoF\W{0,2}[2-9]",
    "ap": r"\bAP\W{0,2}[0-9]",
}


class Review(NamedTuple):
    doubts: list[Doubt]  # The reader's own, and those that take the rules to see.
    not_automated: list[str]  # The names that its sheet would mark.


def review(block: StatBlock, listed: Collection[str], game: Game[Any], table: AbilityTable) -> Review:
    """`listed` are the equipment tables' case-folded names."""
    sheet = sheet_of(block, game, table)
    return Review(_doubts(block, sheet, listed), list(dict.fromkeys(map(heading, not_automated(sheet)))))


def _doubts(block: StatBlock, sheet: Savage, listed: Collection[str]) -> list[Doubt]:
    missing = [name for name in ATTRIBUTES if name not in block.attributes]
    return [
        *([] if block.name else [Doubt("name", "The text gives no name.")]),
        *block.doubts,
        *(Doubt(name.lower(), f"{name} is not stated, and so is d6.") for name in missing),
        *(
            [Doubt("toughness", "Toughness is not stated, and will be worked out.")]
            if block.toughness is None
            else []
        ),
        *(Doubt(name.lower(), f"It has no {name}.") for name, die in block.attributes.items() if not die),
        *(Doubt("skills", text) for text in _of_skills(block, sheet)),
        *(Doubt("gear", text) for text in _of_gear([each.gear for each in block.gear], listed)),
        *(
            Doubt("special_abilities", f"No weapon was made of “{text[:120].rstrip('.')}”.")
            for text in idle_attacks(block)
        ),
        *_of_descriptions(sheet),
    ]


def _of_descriptions(sheet: Savage) -> Iterator[Doubt]:
    """In a sentence, a figure could be the one that the name lacks, or could be about anything."""
    for kind, text in sheet.names():
        held, figure = copy_on(sheet, kind, text), re.search(r"(?<!\w)[+-] ?[0-9]+", plain_minus(text))
        if held and modifier_in(text) and any(rule.what in (POISONS, INFECTS) for rule in held.row.rules):
            continue
        if held and figure and not held.number and any(rule.by_number for rule in held.row.rules):
            yield Doubt(
                {"edge": "edges", "hindrance": "hindrances"}.get(kind, "special_abilities"),
                f"The {figure[0]} in its description does nothing. "
                f"To count it, begin with “{heading(text)} ({figure[0]})”.",
            )


def _of_skills(block: StatBlock, sheet: Savage) -> Iterator[str]:
    if not block.skills:
        rolls = "every roll but those of the core skills" if sheet.skills else "every roll"
        yield f"No skills were found, so {rolls} is unskilled."
    strange = []
    for name, die in block.skills.items():
        if not sheet.skill_list.attribute(sheet.skill_list.name(name)):
            like = likely_meant(sheet.skill_list, name)
            strange.append(f"{name} ({like}?)" if like else name)
        elif die.bonus and die.sides < 12 and (own := sheet.modifiers(name.lower())):
            yield f"{name} {die} may count {own[0].label} already, which is added by itself."
    if strange:
        yield f"Not skills of this game, so no rule calls for them: {', '.join(strange)}."


def _of_gear(gear: list[Gear], listed: Collection[str]) -> Iterator[str]:
    inert = []
    for item in gear:
        idle = any(
            re.search(form, f"{item.name} {item.notes}", re.IGNORECASE)
            and getattr(item, column) == getattr(BLANK, column)
            for column, form in _IDLE_FIGURES.items()
        )
        if idle:
            yield f"{item.name} has a figure among its words, where it does nothing."
        elif item == Gear(name=item.name, notes=item.notes, cost=item.cost, encumbrance=item.encumbrance):
            inert += [item.name] if item.name.casefold() not in listed else []
        elif len(item.name.split()) > _LONGEST_ITEM:
            yield f"“{item.name}” may be a sentence, not a name."
        elif item.kind == "weapon" and not item.damage:
            yield f"{item.name} has no damage."
        elif item.kind == "weapon" and not (item.range or item.blast or item.natural or "Str" in item.damage):
            yield f"{item.name} has no range, so it is a melee weapon, and it adds no Strength."
    if inert:
        yield f"Not in the equipment tables, and so carried with no figures: {', '.join(inert)}."

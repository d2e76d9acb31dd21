"""A stat block as text that reads back the same."""

from collections.abc import Callable
from dataclasses import replace

from campaigns.engine.errors import Refused
from campaigns.equipment.cells import BLANK
from campaigns.equipment.files.hints import implied
from campaigns.equipment.numbers import plain
from campaigns.games.savage.statblocks.amounts import write_money
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Carried, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, likely_kind
from campaigns.games.savage.statblocks.quotations import Quotations
from campaigns.games.savage.statblocks.reader import read_statblocks

_WRITTEN = {
    "range": "Range {}",
    "damage": "Damage {}",
    "rate_of_fire": "RoF {}",
    "ap": "AP {}",
    "shots": "Shots {}",
    "protection": "Armor {:+}",
    "parry": "Parry {:+}",
    "covers": "Covers {}",
    "min_strength": "Min Str {}",
    "skill": "Skill: {}",
    "blast": "Blast: {}",
    "heavy": "Heavy: {}",
    "radiation": "Radiation {:+}",
    "sealed": "Sealed: {}",
    "air": "Air {} h",
    "encumbrance": "Weight {}",
    "cost": "Cost {}",
    "concealment": "Concealment {:+}",
    "special": "Rule: {}",
}
# A reader needs these at the table, so they are written even where the catalogue has them.
_FIGHTING = ("range", "damage", "rate_of_fire", "ap", "protection", "parry", "blast", "heavy")
# As the books print them.
_PRINTED = {
    "Blast: small": "SBT",
    "Blast: medium": "MBT",
    "Blast: large": "LBT",
    "Heavy: True": "Heavy Armor",
    "Heavy: False": "Heavy: no",
    "Sealed: True": "Sealed: yes",
    "Sealed: False": "Sealed: no",
    "Covers none": "Covers as usual",
    "Skill: none": "Skill: as usual",
}
_PRINTED_FOR = {
    "weapon": {"Heavy: True": "HW", "Rule: natural": "Natural weapon"},
    "armor": {"Rule: natural": "Natural armor"},
}


def write_statblock(block: StatBlock, catalogue: Catalogue | None = None) -> str:
    """The usual layout, with « » around just those names and notes that would otherwise be misread.

    Gear leaves out the lesser figures that `catalogue` has, so read it back with the same one.
    """
    catalogue = catalogue or {}
    texts: dict[str, None] = {}

    def written(bare: set[str]) -> str:
        def text(value: str) -> str:
            texts[value] = None
            return value if value in bare else Quotations.quote(value)

        return _layout(block, catalogue, text)

    def read(bare: set[str]) -> list[StatBlock]:
        try:
            return read_statblocks(written(bare), catalogue)
        except Refused:
            return []

    def unquote(candidates: list[str]) -> None:
        if read(safe | set(candidates)) == meant:
            safe.update(candidates)
        elif half := len(candidates) // 2:
            unquote(candidates[:half])
            unquote(candidates[half:])

    safe: set[str] = set()
    meant = read(safe) or [replace(block, unread=[])]
    unquote([text for text in texts if text])
    return written(safe)


def _layout(block: StatBlock, catalogue: Catalogue, text: Callable[[str], str]) -> str:
    tags = {None: "", True: " (WC)", False: " (Extra)"}[block.wild_card]
    if block.mechanoid and block.race != "Mechanoid":
        tags += " (Mechanoid)"
    attributes = [
        f"{name} {block.attributes[name] or 'n/a'}"
        + (" (A)" if name == "Smarts" and block.animal_smarts else "")
        for name in ATTRIBUTES
        if name in block.attributes
    ]
    skills = [f"{text(name)} {die}" for name, die in block.skills.items()]
    bracketed = 0 < block.armor <= (block.toughness or 0)
    figures = {
        "Charisma": block.charisma and f"{block.charisma:+}",
        "Pace": block.pace,
        "Parry": block.parry,
        "Toughness": f"{block.toughness} ({block.armor})" if bracketed else block.toughness,
        "Armor": block.armor if block.armor and not bracketed else None,
        "Bennies": block.bennies,
        "XP": block.experience,
        "Advances": block.advances,
    }
    gear = [write_gear(carried, catalogue, text) for carried in block.gear]
    lines = [
        text(block.name) + tags,
        block.description and text(block.description),
        block.race and f"Race: {text(block.race)}",
        block.edition and f"Edition: {block.edition}",
        _listed("Attributes", attributes),
        _listed("Skills", [*skills, *(f"{name} n/a" for name in block.lacks)]),
        "; ".join(f"{label}: {value}" for label, value in figures.items() if value is not None),
        _listed("Hindrances", list(map(text, block.hindrances))),
        _listed("Edges", list(map(text, block.edges))),
        _listed("Powers", list(map(text, block.powers))),
        "" if block.power_points is None else f"Power Points: {block.power_points}",
        _listed("Gear", [*gear, write_money(block.money)] if block.money else gear),
        "Special Abilities:" if block.special_abilities else "",
        *(f"• {text(ability)}" for ability in block.special_abilities),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def _listed(label: str, entries: list[str]) -> str:
    return f"{label}: {', '.join(entries)}" if entries else ""


def write_gear(carried: Carried, catalogue: Catalogue, text: Callable[[str], str]) -> str:
    gear = carried.gear
    known = catalogue.get(gear.name.casefold())
    base = known or replace(BLANK, **implied(gear))
    details = []
    for column, form in _WRITTEN.items():
        value = getattr(gear, column)
        if value != getattr(base, column) or (column in _FIGHTING and value != getattr(BLANK, column)):
            value = plain(value) if isinstance(value, float) else value
            detail = form.format("none" if value in ("", None) else value)
            details.append((_PRINTED | _PRINTED_FOR.get(gear.kind, {})).get(detail, detail))
    if carried.in_hand:
        details.append("In hand")
    if carried.off_hand:
        details.append("Off hand")
    if carried.stowed:
        details.append("Stowed")
    if gear.kind != likely_kind(gear, known):
        details.append(f"Kind: {gear.kind}")
    if gear.notes != base.notes:
        details.append(text(gear.notes))
    count = f"{carried.quantity}× " if carried.quantity != 1 else ""
    return count + text(gear.name) + (f" ({', '.join(details)})" if details else "")

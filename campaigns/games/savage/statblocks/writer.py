"""A stat block as text that reads back the same."""

from collections.abc import Callable
from dataclasses import replace

from campaigns.engine.errors import Refused
from campaigns.games.savage.statblocks.amounts import write_money
from campaigns.games.savage.statblocks.block import ATTRIBUTES, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue, write_gear
from campaigns.games.savage.statblocks.reader import read_statblock
from campaigns.games.savage.statblocks.text import Quotations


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

    def read(bare: set[str]) -> StatBlock | None:
        try:
            return read_statblock(written(bare), catalogue)
        except Refused:
            return None

    def unquote(candidates: list[str]) -> None:
        if read(safe | set(candidates)) == meant:
            safe.update(candidates)
        elif half := len(candidates) // 2:
            unquote(candidates[:half])
            unquote(candidates[half:])

    safe: set[str] = set()
    meant = read(safe) or replace(block, unread=[])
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
    figures = {
        "Charisma": block.charisma and f"{block.charisma:+}",
        "Pace": block.pace,
        "Parry": block.parry,
        "Toughness": f"{block.toughness} ({block.armor})"
        if block.toughness and block.armor
        else block.toughness,
        "Armor": block.armor if block.armor and not block.toughness else None,
        "Bennies": block.bennies,
    }
    gear = [write_gear(carried, catalogue, text) for carried in block.gear]
    lines = [
        text(block.name) + tags,
        block.description and text(block.description),
        block.race and f"Race: {text(block.race)}",
        _listed("Attributes", attributes),
        _listed("Skills", [f"{text(name)} {die}" for name, die in block.skills.items()]),
        "; ".join(f"{label}: {value}" for label, value in figures.items() if value is not None),
        _listed("Hindrances", list(map(text, block.hindrances))),
        _listed("Edges", list(map(text, block.edges))),
        _listed("Gear", [*gear, write_money(block.money)] if block.money else gear),
        "Special Abilities:" if block.special_abilities else "",
        *(f"• {text(ability)}" for ability in block.special_abilities),
    ]
    return "".join(f"{line}\n" for line in lines if line)


def _listed(label: str, entries: list[str]) -> str:
    return f"{label}: {', '.join(entries)}" if entries else ""

"""A character's figures in brief: what it takes to run him in a fight."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from campaigns.characters.abilities import Entry, entries
from campaigns.engine.abilities import Kind
from campaigns.engine.characters import HANDS, Character, Item
from campaigns.engine.games import Vital
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.web.fragments import cached_fragment


class Stat(NamedTuple):
    name: str
    value: str
    note: str = ""  # How it is worked out.


class GearLine(NamedTuple):
    id: int
    name: str
    figures: str
    marks: list[str]
    attack: str  # The slug of the form that attacks with it, if he can now.


@dataclass
class StatBlock:
    who: int
    figures: list[Stat]
    vitals: list[Vital]
    traits: dict[str, list[Stat]]  # By heading.
    gear: list[GearLine]
    abilities: list[Entry]
    rollable: bool


class StatLines:
    """A game's part of a stat block. As it stands, it has the vitals, and the traits by name."""

    def kind(self, character: Any) -> str:
        """What he is, in a few words."""
        return ""

    def figures(self, character: Any, vitals: list[Vital]) -> list[Stat]:
        """One that has a vital's name takes its place."""
        return []

    def unarmed(self, character: Any) -> str:
        """His damage with bare hands, where the game leaves it to the sheet."""
        return ""

    def traits(self, state: State, character: Any) -> dict[str, list[Stat]]:
        return {"Skills": [Stat(name, "") for name in state.game.traits_of(character)]}


STAT_LINES: Registry[StatLines] = Registry("stat block")
STAT_LINES.add("", StatLines())


def stat_block_context(viewer: Viewer, character: Character, attacks: Mapping[int, str]) -> Json:
    """It holds his secrets, so `character` must be the `sheet` of a card that `redact` gave this viewer.

    `attacks` has, by item, the slug of the form that attacks with it now.
    """
    lines = STAT_LINES.for_game(viewer.game)
    stats = _stat_block(viewer, character, lines, attacks)
    html = cached_fragment("combat/_stat_block.html", stats=stats, campaign=viewer.campaign.pk)
    return {"kind": lines.kind(character), "stat_block": html}


def _stat_block(
    viewer: Viewer, character: Character, lines: StatLines, attacks: Mapping[int, str]
) -> StatBlock:
    state = viewer.state
    vitals = viewer.game.vitals(state, character)
    figures = lines.figures(character, vitals)
    gear = [_gear_line(viewer, item, attacks.get(item.id, "")) for item in _fighting_gear(character)]
    if unarmed := lines.unarmed(character):
        gear.append(GearLine(0, "Unarmed", unarmed, [], ""))
    return StatBlock(
        who=character.id,
        figures=figures,
        vitals=[vital for vital in vitals if vital.label not in {figure.name for figure in figures}],
        traits=lines.traits(state, character),
        gear=gear,
        abilities=[
            entry for kind, entry in entries(character, viewer.game) if _worth_a_line(kind, entry, character)
        ],
        rollable=character.active and not viewer.read_only,
    )


def _fighting_gear(character: Character) -> list[Item]:
    """His weapons, and then what protects him."""
    items = [item for item in character.items.values() if item.place != "confiscated"]
    weapons = [item for item in items if item.gear.kind == "weapon"]
    guards = [item for item in items if item.gear.kind in ("armor", "shield") and item.ready]
    return weapons + [item for item in guards if not item.gear.natural]


def _gear_line(viewer: Viewer, item: Item, attack: str) -> GearLine:
    applies = {
        f"×{item.quantity}": item.quantity > 1,
        f"{item.shots_left}/{item.gear.shots} shots": item.shots_fired,
        "in hand" if item.place == "hand" else "off hand": item.place in HANDS and not item.gear.natural,
        "broken": item.broken,
    }
    marks = [mark for mark, so in applies.items() if so]
    return GearLine(item.id, item.name, viewer.game.describe(item), marks, attack)


def _worth_a_line(kind: Kind, entry: Entry, character: Character) -> bool:
    """Whether it says more than the rest: an Archetype is in the heading, and a bite among the weapons."""
    if kind == "archetype":
        return bool(entry.formula)
    bite = any(item.gear.natural and item.name == entry.name for item in character.items.values())
    return not bite or bool(entry.description)

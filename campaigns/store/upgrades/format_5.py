"""Format 5: space suits are sealed and hold air, and some abilities resist a hazard. The rest only adds.

A row and every copy of it go through `upgrade_gear`, which reads only the row, so they still match after it.
"""

import re
from collections.abc import Iterable, Iterator

from campaigns.engine.records import Json
from campaigns.store.upgrades.format_5_rows import ability_differences, upgrade_abilities
from campaigns.store.upgrades.step import Difference, Step

_SPACE_SUIT = re.compile(r"\b(?:space|vacc?|vacuum|pressure|eva)[ -]?suit *(?:$|[,(])", re.IGNORECASE)
# The starter rows that had only a note of what they are for.
_STARTERS: dict[str, tuple[str, Json]] = {
    "Air tank": ("Six hours of air.", {"special": "spare_air", "air": 6.0}),
    "Suit patch kit": ("Seals a holed suit.", {"special": "suit_patch"}),
}


def upgrade_gear(gear: Json) -> None:
    """A row of a table, or a copy of one."""
    name, kind, special = gear["name"][:80], gear.get("kind", "gear"), gear.get("special", "")
    if special == "suit" or (kind == "armor" and not special and _SPACE_SUIT.search(name)):
        gear["sealed"] = True
    elif name in _STARTERS and kind == "gear" and not special:
        note, gains = _STARTERS[name]
        if name != "Air tank" or gear.get("notes", "").startswith(note):
            gear |= gains


def _upgrade_savage(sheet: Json) -> None:
    """A bout of nausea now takes away only a level of Fatigue that names it."""
    upgrade_abilities(sheet)
    bouts = sum(effect.get("source") == "nausea" for effect in sheet.get("effects", {}).values())
    if count := min(bouts, sheet.get("fatigue", 0), 2):
        level = {"cause": "Nausea", "source": "nausea", "goes_at": None}
        sheet["fatigue_levels"] = [dict(level) for _ in range(count)]


def _gear_given(entry: Json) -> Iterable[Json]:
    inputs = entry["inputs"]
    match entry["command"]:
        case "add_item" | "edit_item" | "buy":
            return [inputs["gear"]] if inputs.get("gear") else []
        case "create_character" | "join_fight":
            return list(inputs.get("gear", []))
        case "found":
            return list(inputs.get("gear", {}).values())
        case "savage.import_npc":
            return [carried["gear"] for carried in inputs.get("gear", [])]
        case "import_character":
            return [item["gear"] for item in inputs["sheet"].get("items", {}).values()]
    return []


class SealSpaceSuits(Step):
    kinds = ("nomad.character", "savage.character", "stash")
    fields = ("items", "abilities", "effects", "fatigue")

    def record(self, record: Json) -> None:
        for item in record.get("items", {}).values():
            upgrade_gear(item["gear"])
        if self.game == "savage":
            _upgrade_savage(record)

    def differences(self, before: Json, after: Json) -> Iterator[Difference]:
        if self.game == "savage":
            yield from ability_differences(before)
        for id, item in before.get("items", {}).items():
            gear = after["items"][id]["gear"]
            if gear != item["gear"]:
                yield Difference(f"{gear['name']} {_now(gear)}", of_gear=True)

    def command(self, entry: Json) -> None:
        for gear in _gear_given(entry):
            upgrade_gear(gear)
        if self.game == "savage" and entry["command"] == "import_character":
            _upgrade_savage(entry["inputs"]["sheet"])

    def equipment(self, row: Json) -> None:
        upgrade_gear(row)


def _now(gear: Json) -> str:
    if gear.get("sealed"):
        return "is sealed, and holds 8 hours of air"
    return "is 6 hours of spare air" if gear["special"] == "spare_air" else "patches a holed suit"

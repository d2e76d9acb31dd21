"""Making on a sheet the changes that an Advance buys, and unmaking them."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from typing import Any

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.advances.ways import AdvancementRules
from campaigns.engine.abilities import Held
from campaigns.engine.ability_names import LONGEST, AbilityTable, heading
from campaigns.engine.careers import Alteration
from campaigns.engine.characters import Character


def apply_changes(
    rules: AdvancementRules[Any], sheet: Character, changes: Iterable[Alteration], table: AbilityTable
) -> None:
    for change in changes:
        if change.of == "trait" or change.of == "figure":
            rules.set_value(sheet, change, change.after)
            continue
        entries = rules.entries(sheet, change.of)
        place = change.place if change.before else len(entries)
        entries[place : place + 1] = [change.after] if change.after else []
        _relink(sheet, table.match(change.of, change.after) if change.after else None)


def revert_changes(rules: AdvancementRules[Any], sheet: Character, changes: list[Alteration]) -> None:
    """Undo changes on a sheet that has no `conflicting_edit`."""
    for change in reversed(changes):
        if change.of == "trait" or change.of == "figure":
            rules.set_value(sheet, change, change.before)
            continue
        entries, place = rules.entries(sheet, change.of), change.place
        if change.after:
            place = max(n for n, entry in enumerate(entries) if entry == change.after)
            del entries[place]
        if change.before:
            entries.insert(place, change.before)
        _relink(sheet, deepcopy(change.held))


def conflicting_edit(rules: AdvancementRules[Any], sheet: Character, changes: list[Alteration]) -> str:
    """What an edit has done since, if these can no longer be unmade."""
    for n, change in enumerate(changes):
        if change.of == "trait" or change.of == "figure":
            if (now := rules.value(sheet, change)) != change.after:
                return f"it left {change.name} at {change.after}, and the sheet now has {now or 'none'}"
            continue
        entries = rules.entries(sheet, change.of)
        given = sum((each.of, each.after) == (change.of, change.after) for each in changes[: n + 1])
        if change.after and entries.count(change.after) < given:
            return f"the sheet no longer lists “{heading(change.after)}”"
        if change.before and not change.after and change.before in entries[change.place :]:
            return f"the sheet lists “{heading(change.before)}” again"
    return ""


def _relink(sheet: Character, new: Held | None) -> None:
    """Match his copies of rows to his names again. `new` is for a name that has just been added."""
    known = {(held.listed_as, held.entry): held for held in [*filter(None, [new]), *sheet.abilities]}
    names = [(kind, text[:LONGEST]) for kind, text in sheet.names()]
    sheet.abilities = [replace(known[name]) for name in names if name in known]
    settle_abilities(sheet)

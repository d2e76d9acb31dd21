"""A character's abilities on his sheet: what each does, or that it does nothing."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from django import forms

from campaigns.abilities.selectors import tables_of
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.abilities import not_automated
from campaigns.characters.rules.building.acceptance import digest
from campaigns.characters.rules.table_changes import RefreshAbility, newer_copy
from campaigns.engine.abilities import MARKS, Ability, Held, Kind
from campaigns.engine.ability_names import LONGEST, heading
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.effects import modifier_words
from campaigns.engine.errors import Stale
from campaigns.engine.formulas import held_formula
from campaigns.engine.games import Game
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.forms import ActionForm
from campaigns.web.links import link
from campaigns.web.panels import panel

HEADINGS: dict[Kind, str] = {
    "edge": "Edges",
    "hindrance": "Hindrances",
    "special": "Special Abilities",
    "power": "Powers",
    "talent": "Talents",
    "archetype": "Archetype",
}


@dataclass
class Entry:
    name: str
    description: str  # Whatever was typed after the name.
    row: Ability | None = None
    formula: str = ""
    by_hand: str = ""  # What a condition of its name does, where it has no rule.
    mark: str = ""
    idle: str = ""  # Why it does not count.
    unautomated: bool = False
    newer: str = ""  # The rest is for referees: the formula that the table now has.
    secret: bool = False
    token: str = ""
    write_url: str = ""


def _entry(character: Character, text: str, held: Held | None, game: Game[Any]) -> Entry:
    name = heading(text)
    rest = text.partition(name)[2]
    entry = Entry(name, rest.lstrip(" .:—–").removeprefix("- ").strip())
    if held is None:
        return entry
    entry.formula, entry.mark = held_formula(held, game), MARKS[held.row.mark]
    entry.row = held.row
    if held.idle_for:
        entry.idle = "counts once" if held.idle_for == held.row.name else f"replaced by {held.idle_for}"
    else:
        conditions = [character.stand_in(held, rule.what) for rule in held.row.rules if rule.how != "switch"]
        if by_hand := next(filter(None, conditions), ""):
            entry.idle = f"{'' if all(conditions) else 'partly '}replaced by the condition {by_hand}"
    return entry


def entries(character: Character, game: Game[Any]) -> list[tuple[Kind, Entry]]:
    """One for each of his `names`, in their order."""
    copies, unautomated, found = list(character.abilities), set(not_automated(character)), []
    for kind, text in character.names():
        held = next((h for h in copies if (h.listed_as, h.entry) == (kind, text[:LONGEST])), None)
        copies = [other for other in copies if other is not held]
        entry = _entry(character, text, held, game)
        entry.unautomated = text in unautomated and not entry.formula
        if not (entry.formula or entry.unautomated or entry.idle):
            entry.formula, entry.mark = "a natural weapon, in the inventory", ""
        found.append((kind, entry))
    return found


@panel("campaigns/characters/_abilities.html", "sheet_abilities")
def abilities(viewer: Viewer, character: Character) -> Json:
    game, names = viewer.game, character.names()
    tables = tables_of(viewer.campaign.pk, game.key) if viewer.referee and names else None
    by_hand = {e.name.casefold(): modifier_words(viewer.state, e) for e in character.effects.values()}
    groups: dict[str, list[Entry]] = {}
    for (kind, text), (_, entry) in zip(names, entries(character, game), strict=True):
        if entry.unautomated and (words := by_hand.get(entry.name.casefold())):
            entry.by_hand = f"As a modifier on the sheet: {words}."
        if tables and (newer := newer_copy(tables.referees, character, kind, text)):
            entry.newer, entry.token = held_formula(newer, game) or "not automated", digest(newer)
            entry.secret = tables.players.match(kind, text) != newer
        elif tables and entry.unautomated and not viewer.read_only:
            row = (
                {"kind": entry.row.kind, "name": entry.row.name}
                if entry.row
                else {"kind": kind, "name": entry.name}
            )
            entry.write_url = f"{link(viewer, 'ability_add')}?{urlencode(row)}"
        groups.setdefault(HEADINGS[kind], []).append(entry)
    return {"groups": list(groups.items()), "broken": tables.broken if tables else ()}


def complete_names(form: ActionForm, **kinds: Kind) -> None:
    """Have these fields of a sheet's form offer the names in the viewer's tables."""
    table = form.state.ability_table(form.viewer.referee)
    for name, kind in kinds.items():
        names = [row.name for row in table.of_kind(kind)]
        form.fields[name].widget.attrs["data-names"] = json.dumps(names, ensure_ascii=False)


class RefreshAbilityForm(CharacterForm):
    slug = "refresh_ability"
    title = "Table changed"
    players = False
    instant = True

    shown = forms.CharField(widget=forms.HiddenInput)

    def command(self, values: Json) -> Command:
        for kind, text in self.subject.names():
            newer = newer_copy(self.state.ability_table(), self.subject, kind, text)
            if newer and digest(newer) == values["shown"]:
                return RefreshAbility(who=self.subject.id, listed_as=kind, entry=newer.entry)
        raise Stale("The row or the sheet has changed again, so nothing was done. Reload the sheet.")

"""Bringing a sheet's copy of an ability up to date with its row."""

from copy import deepcopy
from dataclasses import dataclass, replace

from campaigns.characters.rules.abilities import link_abilities
from campaigns.engine.abilities import Ability, Held, Kind
from campaigns.engine.ability_names import LONGEST, AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.formulas import held_formula
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.terms import played

REFRESHED = EventType(
    "ability.refreshed", "sheet", "{actor}'s {ability} now follows the table: {change}.", audience="owner"
)


def copy_on(character: Character, kind: Kind, text: str) -> Held | None:
    return next((h for h in character.abilities if (h.listed_as, h.entry) == (kind, text[:LONGEST])), None)


def newer_copy(table: AbilityTable, character: Character, kind: Kind, text: str) -> Held | None:
    """What an entry on a sheet would be if it were typed now, where that would make a difference to him."""
    held, now = copy_on(character, kind, text), table.match(kind, text)
    if now is None:
        return None
    row = in_play(now.row, table)
    if held is None:
        return now if row.rules or row.power or row.replaces else None
    return now if (row, now.number) != (in_play(held.row, table), held.number) else None


def in_play(row: Ability, table: AbilityTable) -> Ability:
    """A row without what bears only on typing it, or on building a character."""

    def acts(name: str) -> bool:
        other = table.named(row.kind, name)
        return other is None or bool(played(other.rules) or other.power)

    rules, replaces = played(row.rules), list(filter(acts, row.replaces))
    return replace(
        row, rules=rules, replaces=replaces, aliases=[], requires=[], grade="", excludes=[], subjects=[]
    )


@dataclass(kw_only=True)
class RefreshAbility(Command):
    code = "refresh_ability"
    label = "Refresh an ability"
    waits = False

    who: CharacterId
    listed_as: Kind
    entry: Name

    def run(self, play: Play) -> None:
        character, named = play.get(Character, self.who), (self.listed_as, self.entry)
        newer = newer_copy(play.ability_table(), character, *named)
        if newer is None or named not in [(kind, text[:LONGEST]) for kind, text in character.names()]:
            raise Stale(f"The ability tables have nothing newer for {character.name} under that name.")
        before = deepcopy(character)
        character.abilities = [held for held in character.abilities if (held.listed_as, held.entry) != named]
        character.abilities.append(newer)
        link_abilities(play, character, before)
        if not ((earlier := copy_on(before, *named)) and played(earlier.rules)):
            play.game.take_off_allowances(character, before)
        play.game.settle(play, character, before)
        was = {vital.label: vital.value for vital in play.game.vitals(play, before)}
        moved = [
            f"{vital.label} {was[vital.label]} → {vital.value}"
            for vital in play.game.vitals(play, character)
            if was.get(vital.label, vital.value) != vital.value
        ]
        change = held_formula(newer, play.game) or "not automated"
        change += f" ({', '.join(moved)})" if moved else ""
        play.log(REFRESHED, character, ability=newer.row.name, change=change)

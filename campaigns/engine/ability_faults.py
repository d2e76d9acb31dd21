"""What is wrong with a row of the ability tables: by itself, or among the others."""

import re
from collections.abc import Callable
from typing import Any

from campaigns.engine.abilities import KINDS, Ability, Kind
from campaigns.engine.ability_names import AbilityTable, key_of
from campaigns.engine.formulas import faults_in
from campaigns.engine.games import Game
from campaigns.engine.power_formulas import power_faults
from campaigns.engine.registry import Registry

# Each says whether a requirement is something that a sheet has besides its abilities, such as a Rank.
SHEET_REQUIREMENTS: Registry[Callable[[str], bool]] = Registry("kind of requirement")

Identity = tuple[Kind, str]


def identity(row: Ability) -> Identity:
    return row.kind, key_of(row.name)


def first_fault(row: Ability, game: Game[Any]) -> str:
    """Why it could not be played, whatever other rows there are; or nothing."""
    if row.kind not in game.ability_kinds:
        return f"{game.title} has no table of this kind: {KINDS[row.kind]}."
    if not key_of(row.name):
        return "Its name needs a letter or a digit."
    if (row.kind == "power") != (row.power is not None):
        return "A power needs a power's figures, and nothing else can have them."
    if row.power and (faults := power_faults(row.power)):
        return next(iter(faults.values()))
    for n, rule in enumerate(row.rules, 1):
        if faults := faults_in(rule, game):
            return f"Rule {n}: {next(iter(faults.values()))}"
    return ""


def faults_among(row: Ability, table: AbilityTable, game: Game[Any]) -> dict[str, str]:
    """By field, what is wrong with the other rows that it names. The table has the row in it."""
    faults = {
        "aliases": _alias_fault(row, table),
        "requires": _requirement_fault(row, table, game),
        "replaces": _replacement_fault(row, table),
        "excludes": _exclusion_fault(row, table),
    }
    return {name: fault for name, fault in faults.items() if fault}


def _alias_fault(row: Ability, table: AbilityTable) -> str:
    others = [other for other in table.of_kind(row.kind) if identity(other) != identity(row)]
    taken = {key_of(name): other.name for other in others for name in (*other.aliases, other.name)}
    for alias in row.aliases:
        if not key_of(alias):
            return f"“{alias}” needs a letter or a digit."
        if key_of(alias) in taken:
            return f"“{alias}” already means {taken[key_of(alias)]}."
    return ""


def _alternatives(requirement: str, table: AbilityTable) -> list[str]:
    """A row's own name can have “or” in it."""
    return [requirement] if _meant(requirement, table) else re.split(r"\s+or\s+", requirement)


def _meant(name: str, table: AbilityTable) -> list[Ability]:
    """Arcane Background means any row of that name, whatever follows in brackets."""
    exact = [row for kind in KINDS if (row := table.named(kind, name))]
    return exact or [row for row in table.rows.values() if key_of(row.name.partition("(")[0]) == key_of(name)]


def _requirement_fault(row: Ability, table: AbilityTable, game: Game[Any]) -> str:
    for name in (name for each in row.requires for name in _alternatives(each, table)):
        if not (_meant(name, table) or any(known(name) for known in SHEET_REQUIREMENTS.of(game).values())):
            return f"“{name}” is not in these tables, nor anything else that a sheet can have."

    def needs(other: Ability) -> list[list[Ability]]:
        choices = [[_meant(name, table) for name in _alternatives(each, table)] for each in other.requires]
        return [[one for meant in choice for one in meant] for choice in choices if all(choice)]

    loop = " requires ".join(_loop(row, needs))
    return loop and f"That makes a loop, so nobody could take it: {loop}."


def _exclusion_fault(row: Ability, table: AbilityTable) -> str:
    for name in row.excludes:
        if not _meant(name, table):
            return f"“{name}” is not in these tables."
        if key_of(name) in map(key_of, row.requires):
            return f"It also requires “{name}”, so nobody could take it."
    return ""


def _replacement_fault(row: Ability, table: AbilityTable) -> str:
    for name in row.replaces:
        if (row.kind, key_of(name)) not in table.rows:
            return f"There is no {KINDS[row.kind]} called “{name}”. Give its name in full."

    def replaced(other: Ability) -> list[list[Ability]]:
        return [[one] for name in other.replaces if (one := table.rows.get((other.kind, key_of(name))))]

    loop = " replaces ".join(_loop(row, replaced))
    return loop and f"That makes a loop, so none of them would count: {loop}."


def _loop(row: Ability, needs: Callable[[Ability], list[list[Ability]]]) -> list[str]:
    """The names on a path from the row that has no way out. Any one of a list will meet a need."""
    stuck: dict[Identity, list[list[Ability]]] = {}
    waiting = [row]
    while waiting:
        if identity(each := waiting.pop()) not in stuck:
            stuck[identity(each)] = needs(each)
            waiting += [one for choice in stuck[identity(each)] for one in choice]

    def unmet(of: Identity) -> list[Ability]:
        return next((choice for choice in stuck[of] if all(identity(one) in stuck for one in choice)), [])

    while freed := [each for each in stuck if not unmet(each)]:
        for each_freed in freed:
            del stuck[each_freed]
    if identity(row) not in stuck:
        return []
    path = [row]
    while identity(path[-1]) not in map(identity, path[:-1]):
        path.append(unmet(identity(path[-1]))[0])
    return [one.name for one in path]

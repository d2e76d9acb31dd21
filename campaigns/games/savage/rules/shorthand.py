"""A short way to write a row. A † after its name marks it as unconfirmed, and a ‡ as a house rule."""

from functools import partial
from typing import TypedDict, Unpack

from campaigns.engine.abilities import Ability, Grade, Kind, Mark, Rule

_RANKS = {"N": "Novice", "S": "Seasoned", "V": "Veteran", "H": "Heroic", "L": "Legendary", "WC": "Wild Card"}
_MARKS: dict[str, Mark] = {"†": "unconfirmed", "‡": "house"}


class _Names(TypedDict, total=False):
    aliases: str
    replaces: str
    excludes: str
    subjects: str


def _listed(names: str) -> list[str]:
    return names.split(", ") if names else []


def _row(
    kind: Kind,
    name: str,
    *rules: Rule,
    needs: str = "",
    aliases: str = "",
    replaces: str = "",
    repeatable: bool = False,
    grade: Grade = "",
    excludes: str = "",
    subjects: str = "",
) -> Ability:
    return Ability(
        name=name.rstrip("†‡"),
        kind=kind,
        rules=list(rules),
        mark=_MARKS.get(name[-1], "core"),
        aliases=_listed(aliases),
        replaces=_listed(replaces),
        requires=[_RANKS.get(need, need) for need in _listed(needs)],
        repeatable=repeatable,
        number=int(repeatable and any(rule.by_number for rule in rules)),  # Once, unless it says “×2”.
        grade=grade,
        excludes=_listed(excludes),
        subjects=_listed(subjects),
    )


def edge(name: str, needs: str, *rules: Rule, repeatable: bool = False, **names: Unpack[_Names]) -> Ability:
    return _row("edge", name, *rules, needs=needs, repeatable=repeatable, **names)


def improved(plain: str, needs: str, *rules: Rule) -> Ability:
    """It requires the plain Edge, and counts in its place."""
    name = plain.rstrip("†‡")
    return edge(f"Improved {plain}", f"{needs}, {name}", *rules, replaces=name)


minor = partial(_row, "hindrance", grade="minor")
major = partial(_row, "hindrance", grade="major")
minor_or_major = partial(_row, "hindrance", grade="either")
special = partial(_row, "special")
condition = partial(_row, "condition")

"""A short way to write the row of a power or of an Arcane Background."""

from typing import Any

from campaigns.engine.abilities import CHOSEN, Ability, Mark, Rule, Whose
from campaigns.engine.powers import Power, Range
from campaigns.engine.starter_abilities import add, rule, turn_on
from campaigns.games.savage.rules.powers.terms import CASTS_WITH, POWERS_KNOWN, RAISED, UNRAISED
from campaigns.games.savage.rules.sheet import POWER_POINTS
from campaigns.games.savage.rules.shorthand import edge

Fields = dict[str, Any]
ANY = "Arcane Background"
SM: Range = "Smarts"
SM2: Range = "Smarts × 2"
PARTLY: Fields = {"more_to_rule": True}
STEPS = [rule("step", 1, CHOSEN, UNRAISED), rule("step", 2, CHOSEN, RAISED)]


def power_row(
    mark: Mark, names: str, rank: str, cost: int, range: Range, *parts: Fields | list[Rule], **fields: Any
) -> Ability:
    """`names` are its name and any others. Each part is some of its rules, or of its fields."""
    name, *aliases = names.split(", ")
    rules = [each for part in parts if isinstance(part, list) for each in part]
    fields = {key: v for part in parts if isinstance(part, dict) for key, v in part.items()} | fields
    power = Power(cost=cost, range=range, **fields)
    return Ability(
        name=name,
        kind="power",
        rules=rules,
        mark=mark,
        aliases=aliases + (power.two_ways.split(" / ") if power.two_ways else []),
        requires=edge(name, rank).requires,
        power=power,
    )


def opposed(trait: str, when: str = "always") -> Fields:
    return {"resisted_by": trait, "opposed": True, "resisted_when": when}


def resisted(trait: str, modifier: int = 0) -> Fields:
    return {"resisted_by": trait, "resist_modifier": modifier, "raise_modifier": -2}


def adds(plain: int, raised: int, what: str, *when: str, tick: str = "", whose: Whose = "own") -> list[Rule]:
    return [
        add(value, what, *when, case, tick=tick, whose=whose)
        for value, case in ((plain, UNRAISED), (raised, RAISED))
    ]


def background(kind: str, powers: int, points: int, *rules: Rule) -> Ability:
    name = kind.removesuffix("†")
    counts = (add(powers, POWERS_KNOWN), add(points, POWER_POINTS))
    marked = f"{ANY} ({name}){kind.removeprefix(name)}"
    return edge(marked, "N", *counts, *rules, aliases=f"AB ({name})", excludes=ANY)


def casts(skill: str) -> Rule:
    return turn_on(CASTS_WITH[skill])

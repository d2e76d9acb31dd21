"""The Adventure Edition's injury table. Some injuries are Hindrances while they last."""

from dataclasses import replace

from campaigns.characters.rules.effects import CLEANUPS
from campaigns.engine.abilities import Rule
from campaigns.engine.ability_names import key_of
from campaigns.engine.characters import Character
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.engine.terms import played
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.injuries import ADDLED, LOST_EYE, Injury, InjuryTable
from campaigns.games.savage.rules.wounds import HEALING_INJURY, PERMANENT_INJURY

SLOWED, SCARRED = Injury("Leg: Slow"), Injury("Head: Ugly")
INJURIES = InjuryTable([SLOWED], [SCARRED] * 3 + [LOST_EYE] * 2 + [ADDLED], lowest_head=12)

# By injury: its Hindrance's grades, and how many of them one such injury adds.
GRADES = {
    SLOWED.name: (("Slow (Minor)", "Slow (Major)"), 1),
    SCARRED.name: (("Ugly (Minor)", "Ugly (Major)"), 2),
    LOST_EYE.name: (("One Eye", "Blind"), 1),
}


def hindrance_rules(state: State, name: str) -> list[Rule]:
    """Copies. A starter row serves even if the table has lost it."""
    row = state.ability_table().named("hindrance", name) or starter_table(state.game).named("hindrance", name)
    return [replace(rule, when=list(rule.when)) for rule in played(row.rules)] if row else []


def has_hindrance(character: Character, name: str) -> bool:
    return any(key_of(held.row.name) == key_of(name) for held in character.abilities)


def _beyond(worse: list[Rule], milder: list[Rule]) -> list[Rule]:
    """What the worse grade adds to the milder, which he has already."""
    rules = []
    for rule in worse:
        alike = [old.value for old in milder if replace(old, value=rule.value) == rule]
        if not alike or rule.tick:
            rules.append(rule)
        elif rule.value != alike[0]:
            rules.append(rule if rule.how == "switch" else replace(rule, value=rule.value - alike[0]))
    return rules


def fit_injuries(state: State, character: Character) -> None:
    """Give each its rules, over those of his sheet and of his earlier injuries."""
    for name, (grades, step) in GRADES.items():
        grade = max((n for n, each in enumerate(grades, 1) if has_hindrance(character, each)), default=0)
        for injury in character.effects.values():
            if injury.name == name and injury.source in (HEALING_INJURY, PERMANENT_INJURY):
                milder = hindrance_rules(state, grades[grade - 1]) if grade else []
                worse = min(grade + step, len(grades))
                added = _beyond(hindrance_rules(state, grades[worse - 1]), milder) if worse > grade else []
                injury.rules, grade = added, worse


for _source in (HEALING_INJURY, PERMANENT_INJURY):
    CLEANUPS.add(_source, lambda play, character, effect: fit_injuries(play, character), SWADE)

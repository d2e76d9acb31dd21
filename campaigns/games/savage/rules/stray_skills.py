"""Skills on a sheet that no rule will call for: the mistyped, and those of another edition."""

from difflib import get_close_matches
from functools import lru_cache

from campaigns.games.savage.rules.powers.casters import arcane_skills
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.skills import SKILL_LISTS, SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES

_LIKENESS = 0.81  # At 0.8, “Trading” would be “Tracking”.
_SHORTEST_STEM = 4
# Pursuits in their own right, though each is a letter or two from a usual skill.
_OWN_WORDS = {"aesthetics", "diving", "gaming", "hauling", "plotting", "raiding", "tracing", "trucking"}


@lru_cache(maxsize=1024)
def likely_meant(skills: SkillList, name: str) -> str:
    """The trait that a name outside the list looks like, if any."""
    if _of_another_edition(skills, name):
        return ""
    family, bracket, subject = name.partition("(")
    if (typed := family.strip().casefold()) in _OWN_WORDS:
        return ""
    # A slip is seldom in the first letter, and “Hiding” is not “Riding”.
    traits = {each.casefold(): each for each in (*skills.linked, *ATTRIBUTES) if typed[:1] == each[0].lower()}
    stem = typed.removesuffix("e")
    like = get_close_matches(typed, traits, 1, _LIKENESS) or [
        each
        for each in traits
        if sorted(each) == sorted(typed) or (len(stem) >= _SHORTEST_STEM and each.startswith(stem))
    ]
    return f"{traits[like[0]]} {bracket}{subject}".strip() if like else ""


def _of_another_edition(skills: SkillList, name: str) -> bool:
    lists = [each for each in SKILL_LISTS.values() if each.attribute(each.spelled(name))]
    return bool(lists) and skills not in lists


def _unlisted(sheet: Savage) -> list[str]:
    names = [name for name in sheet.skills if name in ATTRIBUTES or not sheet.skill_list.attribute(name)]
    return [name for name in names if name not in arcane_skills(sheet)]


def foreign_skills(sheet: Savage) -> list[str]:
    """A sentence for each. A table may mean to have one, so only a review speaks of it."""
    return [
        f"“{name} {sheet.skills[name]}” is a skill of the other edition. No rule of this one calls for it."
        for name in _unlisted(sheet)
        if _of_another_edition(sheet.skill_list, name) and name not in ATTRIBUTES
    ]


def mistyped_skills(sheet: Savage) -> list[str]:
    """A sentence for each. A skill that is like no other is the table's own, and passes."""
    found = []
    for name in _unlisted(sheet):
        entry = f"“{name} {sheet.skills[name]}”"
        if name in ATTRIBUTES:
            found.append(f"{entry} is among the skills, where it does nothing: {name} is an attribute.")
        elif meant := likely_meant(sheet.skill_list, name):
            die = sheet.written_die(meant)
            rolled = f"at {die}" if die else "unskilled"
            found.append(f"{entry}: did you mean {meant}? {meant} is rolled {rolled}.")
    return found


def stray_skills(sheet: Savage) -> list[str]:
    return mistyped_skills(sheet) + foreign_skills(sheet)

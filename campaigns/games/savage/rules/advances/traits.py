"""Advances that raise an attribute or skills."""

from campaigns.characters.rules.advances.ways import Improvement, Option
from campaigns.characters.rules.building.peoples import head_starts
from campaigns.engine.ability_names import LONGEST
from campaigns.engine.careers import Alteration
from campaigns.engine.errors import Refused
from campaigns.engine.state import State
from campaigns.games.savage.rules.building.prices import Prices
from campaigns.games.savage.rules.ladder import rung, stepped
from campaigns.games.savage.rules.powers.casters import arcane_skills
from campaigns.games.savage.rules.ranks import RANK_NAMES, rank_at
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die

ATTRIBUTE, SKILL, SKILLS, NEW_SKILL = "attribute", "skill", "skills", "new_skill"


def step_up(die: Die | None) -> Die:
    return stepped(die, 1) if die else Die(SIDES[0], 0)


def step_of(state: State, sheet: Savage, trait: str) -> Option:
    """Its next step, which is closed at its cap."""
    if (die := sheet.written_die(trait)) is None:
        return Option(trait, f"new at {step_up(None)}")
    cap = Prices(sheet, head_starts(state, sheet), {}).cap(trait)
    closed = f"{trait} is {die}, and can go no higher." if rung(die) >= cap else ""
    return Option(trait, f"{die} → {step_up(die)}", closed)


def attributes(sheet: Savage) -> list[str]:
    return [name for name in ATTRIBUTES if sheet.written_die(name)]


def attribute_too_soon(sheet: Savage, number: int) -> str:
    """Why this Advance cannot raise an attribute, if it cannot. Only those that are listed count."""
    rank = rank_at(number)
    for earlier in sheet.advances_spent:
        if earlier.kind == ATTRIBUTE and rank_at(earlier.number) == rank:
            raised = earlier.bought[0].partition(" ")[0] if earlier.bought else "An attribute"
            if rank != RANK_NAMES[-1]:
                return f"{raised} was raised at this Rank."
            if earlier.number == number - 1:
                return f"{raised} was raised with the last Advance, and a Legendary hero waits one between."
    return ""


def is_dear(sheet: Savage, skill: str) -> bool:
    """Whether it is at or above its attribute, on a lasting sheet. One that has none is below."""
    die, linked = sheet.written_die(skill), sheet.linked_attribute(skill)
    if not (die and linked):
        return False
    attribute = sheet.die(linked)
    return attribute is None or rung(die) >= rung(attribute)


def unknown_skills(sheet: Savage) -> list[str]:
    """Those that he could learn, but for any that takes a subject."""
    return sorted({*sheet.skill_list.common, *arcane_skills(sheet)} - sheet.skills.keys())


def skill_named(sheet: Savage, text: str) -> str:
    """As his sheet has it, or would."""
    if (name := sheet.skill_list.spelled(text)[:LONGEST]) in ATTRIBUTES:
        raise Refused(f"{name} is an attribute, and no skill.")
    return next((each for each in sheet.skills if each.casefold() == name.casefold()), name)


def cannot_learn(sheet: Savage, skill: str) -> str:
    skills = sheet.skill_list
    family, _, subject = skill.partition(" (")
    if skill in unknown_skills(sheet):
        return ""
    if family in skills.arcane:
        return f"{family} needs an Arcane Background that casts with it."
    if family == skills.example.partition(" (")[0]:
        return "" if subject.strip(") ") else f"Name its subject, as in {skills.example}."
    return f"“{skill}” is not one of the usual skills, so it needs the referee."


def raise_traits(state: State, sheet: Savage, traits: list[str], faults: list[str]) -> Improvement:
    steps = [step_of(state, sheet, trait) for trait in traits]
    dice = [sheet.written_die(trait) for trait in traits]
    changes = [
        Alteration(of="trait", name=trait, before=str(die or ""), after=str(step_up(die)))
        for trait, die in zip(traits, dice, strict=True)
    ]
    bought = [f"{c.name} {c.before} → {c.after}" if c.before else f"{c.name} {c.after}" for c in changes]
    return Improvement(changes, bought, [*filter(None, [*faults, *(step.closed for step in steps)])])

"""Whether a Nomad costs exactly what a new one has to spend."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from campaigns.characters.rules.advances.counting import before_advances, unrecorded
from campaigns.characters.rules.advances.lapses import lapsed
from campaigns.characters.rules.advances.review import review_advances
from campaigns.characters.rules.building.creation import CONCEPT, GEAR
from campaigns.characters.rules.building.peoples import chosen, head_starts, people_faults, people_of
from campaigns.characters.rules.building.requirements import unmet
from campaigns.characters.rules.building.review import Budget, Finding, Review
from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.ability_names import heading, key_of
from campaigns.engine.state import State
from campaigns.engine.wording import count_of, listed, money
from campaigns.games.nomad.rules.settings import FUNDS, SKILL_ALLOWANCE
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad

SKILL_STEP, CALLING = "skills", "calling"


def review_nomad(state: State, sheet: Nomad) -> Review:
    new, given = before_advances(state, sheet), head_starts(state, sheet)
    points = sum(max(0, new.skill(skill) - given.get(skill, 0)) for skill in SKILLS)
    talents = sum(kind == "talent" for kind, _ in chosen(state, new))
    budgets = {
        "skill point": Budget(SKILL_STEP, "Skill points", points, state.setting(SKILL_ALLOWANCE)),
        "Talent": Budget(CALLING, "Talents", talents, people_of(state, sheet).free),
    }
    review, spare = Review(), unrecorded(state, sheet)
    for noun, budget in budgets.items():
        over = max(0, -int(budget.left))
        paid = min(over, spare)  # An Advance with no record may have bought anything.
        spare -= paid
        review.budgets.append(replace(budget, allowed=budget.allowed + paid))
        if over > paid:
            figures = f"{budget.spent:g} of {budget.allowed + paid:g}"
            text = f"{count_of(over - paid, noun)} too many: {figures}."
            review.faults.append(Finding(budget.step, text, (noun, over - paid)))
        elif budget.left > 0:
            verb = "choose" if budget.step == CALLING else "spend"
            review.unspent.append(Finding(budget.step, f"{count_of(int(budget.left), noun)} to {verb}."))
    if not sheet.archetype:
        review.unspent.append(Finding(CALLING, "An Archetype to choose."))
    review.faults += people_faults(state, sheet)
    review.faults += [Finding(SKILL_STEP, text) for text in _too_low(state, sheet, given)]
    review.faults += [Finding(CALLING, text) for text in (*_ill_chosen(state, new), *lapsed(state, sheet))]
    review.faults += [Finding(CONCEPT, text) for text in _overrides(sheet)]
    # What is bought in the builder is reviewed with his outfit, and an accepted hero's money is his own.
    if sheet.provisional and not sheet.outfit and sheet.money > (funds := state.setting(FUNDS)):
        text = f"{money(sheet.money)} Credits is more than the starting funds of {money(funds)}."
        review.faults.append(Finding(GEAR, text, ("Credits", sheet.money - funds)))
    review_advances(review, state, sheet)
    return review


def _too_low(state: State, sheet: Nomad, given: dict[str, int]) -> Iterator[str]:
    for skill, level in given.items():
        if sheet.skill(skill) < level:
            people = people_of(state, sheet).name
            yield f"{skill} is {sheet.skill(skill)}, and starts at {level} for this people ({people})."


def _ill_chosen(state: State, sheet: Nomad) -> Iterator[str]:
    times = Counter(map(key_of, sheet.talents))
    for key, talent in {key_of(talent): talent for talent in reversed(sheet.talents)}.items():
        held = copy_on(sheet, "talent", talent)
        if times[key] > 1 and not (held and held.row.repeatable):
            yield f"{heading(talent)} is listed {times[key]} times, and counts once."
    own = chosen(state, sheet)
    for held, missing in unmet(state, sheet):
        if (held.listed_as, held.entry) in own:
            yield f"{heading(held.entry)} needs {listed(missing)}."


def _overrides(sheet: Nomad) -> Iterator[str]:
    plain = replace(sheet, stamina_override=None, encumbrance_override=None)
    figures = {
        "Full Stamina": (sheet.full_stamina, plain.full_stamina),
        "The Encumbrance limit": (sheet.encumbrance_limit, plain.encumbrance_limit),
        "Unarmed damage": (sheet.unarmed_damage, Nomad.unarmed_damage),
    }
    for name, (written, usual) in figures.items():
        if written != usual:
            yield f"{name} is set to {written}, where the rules give {usual}."

"""Making a hero: the builder's steps, and what each of them sets on his sheet."""

from dataclasses import replace

from campaigns.characters.rules.advances.counting import ADVANCEMENT, as_of, before_advances
from campaigns.characters.rules.building.creation import CreationRules
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.characters.rules.building.peoples import innate
from campaigns.characters.rules.building.requirements import choices_for
from campaigns.characters.rules.building.review import Review
from campaigns.characters.rules.building.steps import Choice, Ladder, Picker, Step
from campaigns.engine.abilities import Kind
from campaigns.engine.ability_names import LONGEST, AbilityTable
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.engine.wording import count_of, listed
from campaigns.games.savage.rules.building import accounts
from campaigns.games.savage.rules.building.hindrances import written_grade
from campaigns.games.savage.rules.building.prices import UNSKILLED, Prices, die_at
from campaigns.games.savage.rules.building.review import EditionRules, prices_of, review_savage
from campaigns.games.savage.rules.building.settings import FUNDS, STARTING_RANK
from campaigns.games.savage.rules.building.terms import funds_factor
from campaigns.games.savage.rules.ladder import read_die
from campaigns.games.savage.rules.powers.casters import arcane_skills
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.ranks import ADVANCES_A_RANK, RANK_NAMES
from campaigns.games.savage.rules.sheet import LISTS, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES

MOST_SKILLS = 100


class SavageCreation(CreationRules[Savage]):
    built_fields = (*map(str.lower, ATTRIBUTES), "skills", *LISTS.values())
    funds_points = f"{accounts.HINDRANCE_POINT}s"

    def __init__(self, edition: EditionRules) -> None:
        self.edition = edition

    def blank(self, state: State) -> Json:
        return {"wild_card": True, **{attribute.lower(): die_at(0) for attribute in ATTRIBUTES}}

    def steps(self, state: State, sheet: Savage, table: AbilityTable) -> list[Step]:
        novice = as_of(state, lasting_sheet(state, sheet), 0)
        prices = prices_of(state, novice, self.edition)
        edges = [_picker(state, novice, table, "edge", "Edges")]
        if novice.powers or novice.bonus(POWERS_KNOWN):
            edges.append(_picker(state, novice, table, "power", "Powers"))
        return [
            Step(
                accounts.HINDRANCES,
                "Hindrances",
                f"A Minor earns 1 point and a Major 2. {self.edition.hindrance_limit} They go to whatever "
                "you overspend on: 2 for an attribute step or an Edge, 1 for a skill point.",
                pickers=[_picker(state, novice, table, "hindrance", "Hindrances")],
            ),
            Step(
                accounts.ATTRIBUTES,
                "Attributes",
                "Each step costs 1 point. Skills are cheaper up to their attribute. Vigor gives Toughness.",
                [_ladder(prices, attribute) for attribute in ATTRIBUTES],
            ),
            Step(
                accounts.SKILLS,
                "Skills",
                "Each step costs 1 point up to the skill's attribute, and 2 above it. Fighting gives Parry. "
                f"{self.edition.skill_advice}".strip(),
                _skill_ladders(prices),
                adds_traits=sheet.skill_list.example,
            ),
            Step(
                accounts.EDGES,
                "Edges",
                f"An Edge past the free ones takes 2 Hindrance points. {_arcane_advice(novice)}".strip(),
                pickers=edges,
            ),
        ]

    def set_trait(self, sheet: Savage, name: str, rung: str) -> None:
        trait = sheet.skill_list.spelled(name)
        trait = next((own for own in sheet.skills if own.casefold() == trait.casefold()), trait)
        if not 1 <= len(trait) <= LONGEST:
            raise Refused(f"Give the skill a name of up to {LONGEST} characters.")
        if not rung and (trait in ATTRIBUTES or trait in sheet.skill_list.core):
            raise Refused(f"Every hero has {trait} at d4 or better.")
        if not rung:
            sheet.skills.pop(trait, None)
        elif len(sheet.skills) >= MOST_SKILLS and trait not in (*ATTRIBUTES, *sheet.skills):
            raise Refused(f"A hero can be built with {MOST_SKILLS} skills at most.")
        else:
            sheet.write_die(trait, read_die(rung))
            sheet.skills = dict(sorted(sheet.skills.items()))

    def set_names(self, sheet: Savage, kind: Kind, entries: list[str]) -> None:
        if kind not in LISTS:
            raise Refused("A hero has Edges, Hindrances, Special Abilities and powers, and nothing else.")
        setattr(sheet, LISTS[kind], list(entries))

    def starting_funds(self, state: State, sheet: Savage, points: int = 0) -> float:
        as_built = before_advances(state, sheet) if sheet.advances_spent else sheet
        factor = funds_factor(lasting_sheet(state, as_built))
        return state.setting(FUNDS) * (factor + points * self.edition.funds_a_point)

    def start(self, state: State, sheet: Savage) -> None:
        sheet.advances_left = ADVANCES_A_RANK * RANK_NAMES.index(state.setting(STARTING_RANK))
        ADVANCEMENT.for_game(state.game).wind_back(sheet, sheet.advances_left)

    def review(self, state: State, sheet: Savage) -> Review:
        return review_savage(state, sheet, self.edition)


def _picker(state: State, sheet: Savage, table: AbilityTable, kind: Kind, label: str) -> Picker:
    chosen = [text for listed_as, text in sheet.names() if listed_as == kind]
    given = [text for listed_as, text in innate(state, sheet) if listed_as == kind and text in chosen]
    choices = choices_for(state, sheet, table, kind)
    return Picker(kind, label, chosen, list(map(_with_worth, choices)), given=given)


def _with_worth(choice: Choice) -> Choice:
    grade = written_grade(choice.entry) if choice.row.kind == "hindrance" else None
    return replace(choice, note=count_of(accounts.WORTH[grade], "point")) if grade else choice


def _ladder(prices: Prices, trait: str, group: str = "") -> Ladder:
    """A trait's dice, with a rung for whatever the sheet holds, so that an odd die can be put right."""
    rungs = [die_at(place) for place in range(prices.start(trait), prices.cap(trait) + 1)]
    value = str(prices.sheet.written_die(trait) or "")
    if value not in rungs:
        rungs.insert(0 if prices.place(trait) < prices.start(trait) else len(rungs), value)
    dear = max(prices.cheap_to(trait), prices.free(trait), UNSKILLED) + 1
    dear_from = rungs.index(die_at(dear)) if trait not in ATTRIBUTES and die_at(dear) in rungs else None
    return Ladder(trait, rungs, value, group, dear_from)


def _arcane_advice(sheet: Savage) -> str:
    """He has passed the step for skills by the time that he has an arcane one to buy."""
    if lacking := [skill for skill in arcane_skills(sheet) if skill not in sheet.skills]:
        return f"You cast with {listed(lacking)}: go back to Skills, or roll unskilled."
    return "" if sheet.bonus(POWERS_KNOWN) else "Powers need an Arcane Background."


def _skill_ladders(prices: Prices) -> list[Ladder]:
    """Under their attributes. An arcane skill is there once he casts with it, or has it."""
    sheet = prices.sheet
    offered = {*sheet.skill_list.common, *arcane_skills(sheet), *prices.head_starts}
    names = sorted({*offered, *sheet.skills} - {*ATTRIBUTES})
    groups = {each: f"{each} {sheet.written_die(each) or ''}".strip() for each in ATTRIBUTES}
    return [
        _ladder(prices, name, group)
        for attribute, group in (groups | {"": "Other skills"}).items()
        for name in names
        if sheet.linked_attribute(name) == attribute
    ]

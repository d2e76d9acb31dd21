"""Savage Worlds' requirements: Rank, being a Wild Card, dice, and how often an Edge can be taken."""

import re
from itertools import combinations

from campaigns.characters.rules.building.needs import NEED_RULES, Lack, NeedRules
from campaigns.characters.rules.table_changes import copy_on
from campaigns.engine.abilities import CHOSEN, GRADES, Ability, Held
from campaigns.engine.ability_faults import identity
from campaigns.engine.ability_names import LONGEST, key_of
from campaigns.engine.characters import Item
from campaigns.engine.state import State
from campaigns.engine.wording import count_of
from campaigns.games.savage.rules.building.hindrances import grade_of_row, starter_for, written_grade
from campaigns.games.savage.rules.building.terms import BEFORE_LEGENDARY, MOST_TIMES, ONCE_A_RANK
from campaigns.games.savage.rules.ladder import rung
from campaigns.games.savage.rules.powers.casters import arcane_skill
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN
from campaigns.games.savage.rules.ranks import ADVANCES_A_RANK, RANK_NAMES, rank_place
from campaigns.games.savage.rules.requirements import (
    ANY_TRAIT,
    ARCANE_SKILL,
    RANKS,
    WEAPON_SKILL,
    WILD_CARD,
    TraitNeed,
    trait_need,
)
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ATTACK
from campaigns.games.savage.statblocks.block import ATTRIBUTES

_LEGENDARY = len(RANKS) - 1
_MOST_COMBINED = 8  # Their pairs are already more than a list can show well.
_AGAIN = "a new Rank, to take it again"


class SavageNeeds(NeedRules[Savage]):
    def short_by(self, sheet: Savage, need: str, held: Held) -> int | None:
        if (word := need.casefold()) in RANKS:
            return ADVANCES_A_RANK * max(0, RANKS.index(word) - RANK_NAMES.index(sheet.rank))
        if word == WILD_CARD:
            return int(not sheet.wild_card)
        if (wanted := trait_need(need)) is None:
            return None
        short = sorted(_short(sheet, trait, wanted) for trait in _traits(sheet, wanted, held))
        return sum((short + [wanted.rung + 1] * wanted.how_many)[: wanted.how_many])

    def also_lacks(self, sheet: Savage, held: Held) -> list[Lack]:
        if held.row.power and not (sheet.bonus(POWERS_KNOWN) or sheet.power_points):
            return [Lack("Arcane Background")]
        for most in (rule.value for rule in held.row.rules if rule.what == MOST_TIMES):
            if _times_taken(sheet, held.row) > most:
                return [Lack(f"to be taken {count_of(most, 'time')} at most")]
        if _turns_on(held.row, ONCE_A_RANK):
            last = _LEGENDARY - _turns_on(held.row, BEFORE_LEGENDARY)
            if _times_taken(sheet, held.row) > 1 + min(last, RANK_NAMES.index(sheet.rank)):
                return [Lack(_AGAIN, ADVANCES_A_RANK)]
        return []

    def entries(self, sheet: Savage, row: Ability) -> list[str]:
        if row.kind != "hindrance" or written_grade(row.name):
            return [row.name]
        grade = grade_of_row(row, starter_for(sheet, row))
        grades = ("Minor", "Major") if grade == "either" else (GRADES[grade],)
        return [entry for each in grades if len(entry := f"{row.name} ({each})") <= LONGEST] or [row.name]

    def subjects(self, sheet: Savage, row: Ability) -> list[str]:
        if any(rule.what == ATTACK and CHOSEN in rule.when for rule in row.rules):
            return [item.name.partition("(")[0].strip() for item in _weapons(sheet)]
        traits = [trait for trait in (*ATTRIBUTES, *sheet.skills) if "(" not in _brief(trait)]
        for wanted in filter(None, map(trait_need, row.requires)):
            if wanted.how_many > 1:
                known = [t for t in traits if _is(t, wanted) and not _short(sheet, t, wanted)]
                return [
                    ", ".join(map(_brief, some))
                    for some in combinations(known[:_MOST_COMBINED], wanted.how_many)
                ]
        return list(map(_brief, traits)) if any(rule.what == CHOSEN for rule in row.rules) else []


def _weapons(sheet: Savage) -> list[Item]:
    return [item for item in sheet.items.values() if item.gear.kind == "weapon"]


def _weapon_skills(sheet: Savage, subject: str) -> list[str]:
    """That of the weapon of his that it names. For any other, whichever skill attacks."""
    named = [item for item in _weapons(sheet) if subject and key_of(subject) in key_of(item.name)]
    skills = [item.gear.attack_skill for item in named] or ["Fighting", "Shooting", "Throwing"]
    return [sheet.skill_list.throwing if skill == "Throwing" else skill for skill in skills]


def _brief(trait: str) -> str:
    """A subject cannot have brackets of its own, and Scholar (Law) means Knowledge (Law)."""
    return trait.removeprefix("Knowledge (").removesuffix(")") if trait.startswith("Knowledge (") else trait


def _is(trait: str, wanted: TraitNeed) -> bool:
    name, _, subject = trait.casefold().partition("(")
    return name.strip() == wanted.trait and wanted.subject in ("", subject.strip(" )"))


def _traits(sheet: Savage, wanted: TraitNeed, held: Held) -> list[str]:
    """Those of his that could meet it. Where the ability chooses among them, only those chosen."""
    if wanted.trait == ARCANE_SKILL:
        return [skill] if (skill := arcane_skill(sheet)) not in ATTRIBUTES else []
    if wanted.trait == WEAPON_SKILL:
        return _weapon_skills(sheet, held.subject)
    traits = [t for t in (*ATTRIBUTES, *sheet.skills) if wanted.trait == ANY_TRAIT or _is(t, wanted)]
    chosen = {key_of(part) for part in re.split(r",|&| and ", held.subject) if part and held.row.chooses}
    if len(chosen) >= wanted.how_many and (wanted.trait == ANY_TRAIT or wanted.how_many > 1):
        return [trait for trait in traits if chosen & {key_of(trait), key_of(_brief(trait))}]
    return traits


def _short(sheet: Savage, trait: str, wanted: TraitNeed) -> int:
    die = sheet.die(trait)
    return max(0, wanted.rung - (rung(die) if die else -1))


def _turns_on(row: Ability, key: str) -> bool:
    return any(rule.what == key for rule in row.rules)


def _times_taken(sheet: Savage, row: Ability) -> int:
    return sum(max(1, held.number) for held in sheet.abilities if identity(held.row) == identity(row))


def too_soon(state: State, sheet: Savage, row: Ability, number: int) -> list[str]:
    """What he lacks to take a row with the Advance of this number, given when he last took it."""
    rank = rank_place(number)
    if rank == _LEGENDARY and _turns_on(row, BEFORE_LEGENDARY):
        return ["a Rank below Legendary"]
    if not _turns_on(row, ONCE_A_RANK):
        return []
    table = state.ability_table(referee=False)
    ranks = [
        rank_place(advance.number)
        for advance in sheet.advances_spent
        for text in advance.bought
        if (held := copy_on(sheet, row.kind, text) or table.match(row.kind, text))
        and identity(held.row) == identity(row)
    ]
    # Those that no Advance records were taken as early as they could be: one a Rank, from Novice.
    return [_AGAIN] if rank in ranks or _times_taken(sheet, row) > rank else []


NEED_RULES.add("savage", SavageNeeds())

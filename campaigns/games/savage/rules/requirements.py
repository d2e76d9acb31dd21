"""What an Edge can require besides another ability."""

import re
from functools import lru_cache
from typing import NamedTuple

from campaigns.games.savage.rules.ladder import rung
from campaigns.games.savage.rules.ranks import RANK_NAMES
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES, Die

WILD_CARD = "wild card"
ANY_TRAIT, ARCANE_SKILL, WEAPON_SKILL = "any trait", "arcane skill", "weapon skill"
RANKS = tuple(name.casefold() for name in RANK_NAMES)


class TraitNeed(NamedTuple):
    """In lower case."""

    trait: str
    subject: str  # As in Knowledge (Battle). With none, any will do.
    rung: int
    how_many: int  # Of different subjects, as in Knowledge (any two).


@lru_cache(maxsize=1024)
def trait_need(text: str) -> TraitNeed | None:
    found = re.fullmatch(r"([^(]+?)(?: ?\((.+)\))? d(4|6|8|10|12)(?:\+([1-9])?)?", text.casefold())
    if found is None:
        return None
    subject, die = found[2] or "", Die(int(found[3]), int(found[4] or 0))
    two = "two" in subject.split()
    return TraitNeed(found[1], "" if two else subject, rung(die), 2 if two else 1)


def is_rank_or_trait(skills: SkillList, text: str) -> bool:
    """Such as Seasoned, Agility d8+ or Knowledge (Battle) d6."""
    if need := trait_need(text):
        traits = (*ATTRIBUTES, *skills.linked, ANY_TRAIT, ARCANE_SKILL, WEAPON_SKILL)
        return need.trait in map(str.casefold, traits)
    return text.casefold() in (*RANKS, WILD_CARD)

"""What an Edge can require besides another ability."""

import re

from campaigns.games.savage.rules.ranks import RANK_NAMES
from campaigns.games.savage.rules.skills import SkillList
from campaigns.games.savage.statblocks.block import ATTRIBUTES

_STANDINGS = {name.casefold() for name in (*RANK_NAMES, "Wild Card")}


def is_rank_or_trait(skills: SkillList, text: str) -> bool:
    """Such as Seasoned, Agility d8+ or Knowledge (Battle) d6."""
    die = re.fullmatch(r"([^(]+?)(?: ?\(.+\))? d(?:4|6|8|10|12)(?:\+[1-9]?)?", text.casefold())
    traits = (*ATTRIBUTES, *skills.linked, "arcane skill", "any Trait")
    return die[1] in map(str.casefold, traits) if die else text.casefold() in _STANDINGS

"""The words that label the parts of a stat block."""

import re

from campaigns.games.savage.statblocks.block import SKILLS
from campaigns.games.savage.statblocks.text import SIGN

DIE = rf"1?d[0-9]{{1,3}}(?: ?{SIGN} ?[0-9]{{1,2}})?"
ATTRIBUTE = r"agility|smarts?|spirits?|strength|vigou?r|agi?l?|sm[at]?|sp[irt]?|str?|vig?|vgr?"
TRAIT = "|".join([ATTRIBUTE, *SKILLS])
# By the block's field that each gives.
FIGURES = {
    "pace": "pace",
    "parry": "parry",
    "toughness": "tough(?:ness)?",
    "charisma": "cha(?:risma)?",
    "bennies": "bennies",
    "armor": "armou?r(?: value)?",
    "power_points": "power ?points|pp",
    "experience": "experience(?: points)?|e?xp",
    "advances": r"advances(?=:? ?[0-9]{1,3} ?(?:[,;|.(]|$))",
}
FIGURE = "|".join(FIGURES.values())

_HINDRANCES = "hinde?rances?|hindrences?"
# Words that can stand before a label, as in Racial Edges.
QUALIFIER = (
    r"(?:racial|combat|general|base|core|starting|current|remaining|other|notable|typical|arcane|super|known"
    r"|major|minor) "
)
# These are labels wherever they stand with a colon.
SURE = {
    "mixed": rf"(?:edges?|{_HINDRANCES}) ?(?:&|and|/) ?(?:edges?|{_HINDRANCES})",
    "traits": r"derived(?: (?:stats|statistics|traits|attributes))?|attributes?|skills?",
    "hindrances": _HINDRANCES,
    "edges": r"edges?",
    "gear": r"gear(?: (?:&|and) (?:equipment|weapons))?",
    "abilities": r"special\s(?:abilities|ability)",
}
# These are everyday words too, or could be the title of one entry in a list.
EVERYDAY = {
    "traits": r"traits|stat(?:istic)?s",
    "gear": r"(?:equipment|weapons?|armou?r)(?: (?:&|and) (?:gear|equipment|armou?r))?|attacks?|possessions"
    r"|inventory|(?:melee|ranged)(?: weapons?)?",
    "abilities": r"(?:monstrous|ancestral) abilities|racial (?:traits|features)|abilities|specials?",
    "powers": r"powers|spells|miracles",
    "name": r"(?:character |npc |full )?name|^character(?=:)|^character$",
    "race": r"race(?:/species)?|species|ancestry",
    "wild_card": r"wild ?card",
    "description": r"desc(?:ription)?|(?<!arcane )background|bio(?:graphy)?|concept|appearance|personality",
    "aside": r"^\w+ name|player|rank|languages?|notes?|tactics|quote|treasure|advances|source|size(?=: [a-z])"
    r"|money|cash|funds|credits|wealth|^edition",
}


def kind_of(words: str) -> str:
    """The kind of section that these words would label, or nothing."""
    for qualifier in ("", QUALIFIER):
        for kind, form in (*SURE.items(), *EVERYDAY.items()):
            if re.fullmatch(f"{qualifier}(?:{form})", words, re.IGNORECASE):
                return kind
    return ""

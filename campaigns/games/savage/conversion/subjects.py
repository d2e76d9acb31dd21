"""Which of the Adventure Edition's skills a subject of Knowledge belongs to."""

import re

from campaigns.engine.text import fold

# Whole words, or with a * the beginnings of them.
_WORDS = {
    "Academics": "academi* anthropolog* archaeolog* archeolog* art arts classics economics geography "
    "histor* humanities law laws legal linguistics literature philosophy politic* sociology theology",
    "Battle": "battle* military strategy tactics war warfare",
    "Electronics": "communications comms electronic* sensor*",
    "Hacking": "computer* computing hacking programming",
    "Occult": "alchemy arcana arcane demon* magic* occult* paranormal supernatural undead",
    "Science": "astronomy astrophysics biochemistry biology botany chemistry ecology genetics geology "
    "math maths mathematics metallurgy meteorology physics science sciences selenology xenobiology zoology",
    "Language": "arabic cantonese chinese dutch dwarven dwarvish elven elvish english french german greek "
    "hebrew hindi italian japanese korean language* latin mandarin polish portuguese russian spanish "
    "swahili turkish",
}
_PATTERNS = {
    skill: re.compile(rf"\b(?:{'|'.join(words.replace('*', '[a-z]*').split())})\b")
    for skill, words in _WORDS.items()
}


def skill_for(subject: str) -> str:
    """Nothing, if it could be none of them or several."""
    found = [skill for skill, pattern in _PATTERNS.items() if pattern.search(fold(subject))]
    if found != ["Language"]:
        return found[0] if len(found) == 1 else ""
    tongue = re.sub(r"\blanguages?\b", "", subject, flags=re.IGNORECASE).strip(" :,-()")
    is_named = tongue != subject or len(tongue.split()) == 1  # French Cooking is no language.
    return f"Language ({tongue})" if tongue and is_named else ""

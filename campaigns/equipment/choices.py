"""The cells that hold one of a few words, as the books and their readers spell them."""

import re
from collections.abc import Callable

from campaigns.engine.errors import Refused
from campaigns.engine.gear import LOCATIONS

_PARTS = {
    word: locations
    for words, locations in {
        ("head", "skull", "face"): ("head",),
        ("torso", "chest", "body", "trunk"): ("torso",),
        ("arms", "arm"): ("arms",),
        ("legs", "leg"): ("legs",),
        ("limbs",): ("arms", "legs"),
        ("all", "everything", "full", "whole", "entire"): LOCATIONS,
    }.items()
    for word in words
}
_FILLERS = {"covers", "cover", "covering", "protects", "to", "on", "the", "and", "only", "both"}
_FILLERS |= {"locations", "location", "suit", "over"}
_EXCEPT = r"\b(?:but|except(?: for)?)\b"
_DIE = re.compile(r"(?:min(?:imum)?\.? ?)?(?:str(?:ength)?\.?:? ?)?(?:1?d ?)?(4|6|8|10|12)\+?")
_SKILLS = {
    **dict.fromkeys(("fighting", "fight", "melee"), "Fighting"),
    **dict.fromkeys(("shooting", "shoot", "archery", "guns", "firearms"), "Shooting"),
    **dict.fromkeys(("throwing", "throw", "thrown", "athletics", "athletics (throwing)"), "Throwing"),
}
_BLAST = re.compile(r"(s|m|l)(?:bt)?|(small|med(?:ium)?|large|cone)(?: (?:burst|blast))?(?: template)?")
_BLASTS = {"s": "small", "m": "medium", "l": "large", "c": "cone"}
_YES = re.compile(r"yes|y|true|1|x|✓|✔|hw|ha|heavy(?: weapon| armou?r)?")
NO = ("no", "n", "false", "0")


def _locations(text: str) -> set[str] | None:
    words = set(re.findall(r"\w+", text)) - _FILLERS
    return {place for word in words for place in _PARTS[word]} if words <= _PARTS.keys() else None


def _covers(text: str) -> str:
    named, *excepted = map(_locations, re.split(_EXCEPT, text.lower(), maxsplit=1))
    if named is None or None in excepted or not (covered := named.difference(*filter(None, excepted))):
        raise Refused(f"“{text}” is not what armor can cover. Use head, torso, arms and legs, or all.")
    return ", ".join(place for place in LOCATIONS if place in covered)


def _min_strength(text: str) -> str:
    if not (found := _DIE.fullmatch(text.lower())):
        raise Refused(f"“{text}” is not a Strength die. Use d4, d6, d8, d10 or d12.")
    return f"d{found[1]}"


def _skill(text: str) -> str:
    if text.lower() not in _SKILLS:
        raise Refused(f"“{text}” is not a weapon's skill. Use Fighting, Shooting or Throwing.")
    return _SKILLS[text.lower()]


def _blast(text: str) -> str:
    if not (found := _BLAST.fullmatch(text.lower().replace(".", ""))):
        raise Refused(f"“{text}” is not a template. Use small, medium, large or cone.")
    return _BLASTS[found[0][0]]


def _sealed(text: str) -> bool:
    if not re.fullmatch(r"yes\.?|y|true|1(?:[.,]0+)?|x|✓|✔|☑|sealed|airtight", text.lower()):
        raise Refused(f"“{text}” does not say whether it is sealed. Use yes or no.")
    return True


def _heavy(text: str) -> bool:
    if not _YES.fullmatch(text.lower()):
        raise Refused(f"“{text}” does not say whether it is Heavy. Use yes or no.")
    return True


READERS: dict[str, Callable[[str], str | bool]] = {
    "covers": _covers,
    "min_strength": _min_strength,
    "skill": _skill,
    "blast": _blast,
    "heavy": _heavy,
    "sealed": _sealed,
}

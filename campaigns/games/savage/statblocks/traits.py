"""Attributes and skills, which are told apart by name, whichever label they are under."""

import re

from campaigns.engine.expressions import plain_minus
from campaigns.equipment.cells import is_nothing
from campaigns.games.savage.statblocks.block import (
    ATTRIBUTES,
    CORE_SKILLS,
    SIDES,
    SKILLS,
    STUDIES,
    Die,
    StatBlock,
)
from campaigns.games.savage.statblocks.labels import ATTRIBUTE, DIE
from campaigns.games.savage.statblocks.quotations import Quotations
from campaigns.games.savage.statblocks.text import (
    BULLET,
    BULLETS,
    DASHES,
    SIGN,
    looks_like_a_title,
    mask,
    one_line,
    split_outside_brackets,
    trimmed,
)

_DIE = re.compile(
    rf"(?:(?<![0-9])1?d(?P<sides>[0-9]{{1,3}})(?: ?(?P<bonus>{SIGN} ?[0-9]{{1,2}})(?![0-9d]))?"
    rf"|\bn/a\b|(?<=[a-z:] )[{DASHES}](?=[,;]|$))(?:(?P<animal>\s?\(A\))|(?P<remark> ?[(\[]\x01+[)\]]))?",
    re.IGNORECASE | re.MULTILINE,
)
_SEPARATOR = rf"[,;|{BULLETS}]|(?<=\w)\. "
_DAMAGE = re.compile(
    r"\b(?:str ?\+ ?d?[0-9]|[2-9]d[0-9]|d[0-9]{1,2} ?\+ ?1?d[0-9]|(?:damage|dmg):? d[0-9])", re.I
)
_SKILL = rf"(?:{'|'.join((*SKILLS, *STUDIES))}|knowledge)(?: ?\(\x01*\))?:? (?:{DIE}|n/a)"
_TRAITS = (*ATTRIBUTES, *SKILLS, *STUDIES)
_NO_SKILL = re.compile(r"damage|dmg|(?:run|running|wild)(?: die)?|wealth|unskilled.*|die|or", re.IGNORECASE)
# Other ways to write a trait, and the usual one.
_USUAL = [
    (r"\bcom(?:mon|m?\.)?\s?know(?:ledge|l?\.)?(?![a-z])", "Common Knowledge"),
    (rf" ?(?!\(spirits\))[(\[](?:{ATTRIBUTE})\.?(?: {DIE})?[)\]]", ""),
    (rf"(?<=[a-z):]) ?[(\[]({DIE}(?: ?\(A\))?)[)\]]", r" \1"),
    (rf"(?<=[a-z])\s\(([a-z ]{{1,40}})\s({DIE})\)", r" (\1) \2"),
    (rf"(?<=[a-z]) ?\(A\):? ({DIE})", r" \1 (A)"),
    (rf"(?<=[0-9])\n(?={SIGN}[0-9])", ""),
    (
        rf"(?<!common )\b(?:knowledge|know|kn)\.? ?[{DASHES}:/ ]\s?([a-z][a-z\s&']{{1,40}}?):?(?=\s{DIE})",
        r"Knowledge (\1)",
    ),
    (rf"\blanguage ?[{DASHES}:] ?([a-z][a-z ']{{1,40}}?)(?=\s{DIE})", r"Language (\1)"),
    (r"\b(?:know|kn)\.? ?(?=\()", "Knowledge "),
    (r"(?<=knowledge) ?\[([^\[\]]{1,40})\]", r" (\1)"),
    (rf"(?<=[a-z]): (?:{ATTRIBUTE})(?=: {DIE})", ""),  # A table's column for the linked attribute.
]


def read_traits(text: str, block: StatBlock, quotations: Quotations) -> list[str]:
    """Returns the weapons that stand among them with no label."""
    text, weapons = _without_weapons(BULLET.sub("•", text))
    if re.match(rf"\W*{DIE} +[a-z]", text, re.IGNORECASE):  # d8 Agility, d6 Smarts
        text = re.sub(rf"\b({DIE}) +([a-z].{{0,60}}?)(?=[,;]|$| {DIE})", r"\2 \1", text, flags=re.I | re.M)
    for form, usual in _USUAL:
        text = re.sub(form, usual, text, flags=re.IGNORECASE)
    at, masked = 0, mask(text)
    for die in _DIE.finditer(re.sub(r"(?<=\()\x01(?=\))", lambda letter: text[letter.start()], masked)):
        *others, name = split_outside_brackets(text[at : die.start()], _SEPARATOR)
        headings, name = _under_headings(name, starts_a_line=not at or bool(others))
        _leave(block, *others, *headings)
        at = die.end()
        if not _take_trait(block, name, die, quotations) or die["remark"]:
            block.unread.append(one_line(f"{name} {text[die.start() : at]}"))
    _leave(block, text[at:])
    return weapons


def _leave(block: StatBlock, *texts: str) -> None:
    for text in texts:
        if not is_nothing(trimmed(text)):
            block.leave(text)


def _without_weapons(text: str) -> tuple[str, list[str]]:
    """Damage is no trait. Its weapon runs from the last trait in its line to the next skill."""
    kept, weapons = [], []
    for line in text.split("\n"):
        for part in split_outside_brackets(line, rf"(?i)(?<=[,;])(?= ?{_SKILL})"):
            masked = mask(part)
            # What a skill has in brackets is a remark on it.
            skill = re.match(rf"[ •]*{_SKILL} ?[(\[]\x01*[)\]]", masked, re.IGNORECASE)
            start = skill.end() if skill else 0
            if damage := _DAMAGE.search(part, start):
                before = re.finditer(rf"\b{DIE}\b(?=,)|[;•]", masked[: damage.start()], re.IGNORECASE)
                cut = max([start, *(each.end() for each in before)])
                weapons.append(trimmed(part[cut:]))
                part = f"{part[:cut]};"
            kept.append(part)
        kept.append("\n")
    return "".join(kept[:-1]), weapons


def _under_headings(text: str, starts_a_line: bool) -> tuple[list[str], str]:
    """Whole lines that stand between a trait's name and the last trait, and the name."""
    first, *lines = text.rstrip().split("\n")
    if lines and starts_a_line and first.strip() and text.endswith("\n") and looks_like_a_title(lines[-1]):
        return lines, _name(first)  # The page turned between the name and its die.
    if lines[1:] and re.match(r"\(|[^(]*\)", lines[-1]):  # It was wrapped at or inside its brackets.
        lines[-2:] = [" ".join(lines[-2:])]
    if lines and (not starts_a_line or lines[-1].strip(" :").title() in _TRAITS):
        return [first, *lines[:-1]], _name(lines[-1])
    return lines[:-1], _name(" ".join([first, *lines[-1:]]))


def _name(text: str) -> str:
    return re.sub(r"^and ", "", trimmed(trimmed(text).strip(f" ={DASHES}")))


def _take_trait(block: StatBlock, name: str, found: re.Match[str], quotations: Quotations) -> bool:
    die = None
    if found["sides"]:
        die = Die(int(found["sides"]), int(plain_minus(found["bonus"] or "0").replace(" ", "")))
        if die.sides not in SIDES:
            return False
    group, _, last = name.rpartition(": ")
    if group and last.title() in _TRAITS:  # Combat: Fighting d8
        block.leave(group)
        name = last
    if re.fullmatch(ATTRIBUTE, name, re.IGNORECASE | re.ASCII):
        name = next(known for known in ATTRIBUTES if known[:2] == name[:2].title().replace("Vg", "Vi"))
        if name in block.attributes:
            return False
        block.attributes[name] = die
        block.animal_smarts |= bool(found["animal"])
        return True
    if not quotations.is_quoted(name):
        if not re.fullmatch(r"[^\W\d][^:.]{0,59}", name) or len(name.split("(")[0].split()) > 4:
            return False
        if _NO_SKILL.fullmatch(name):
            return False
        name = name.title() if name.islower() or name.isupper() else name
        # A skill with a speciality is still that skill, or he would be unskilled in it.
        family = name.partition("(")[0].strip().title()
        if die and family in SKILLS and family != name.title() and family not in block.skills:
            block.leave(name)
            name = family
    name = quotations.show(name)
    if not die and name in CORE_SKILLS and name not in (*block.skills, *block.lacks):
        block.lacks.append(name)
        return True
    if not die or name.casefold() in map(str.casefold, block.skills):
        return False
    block.skills[name] = die
    return True

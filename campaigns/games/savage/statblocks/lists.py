"""The lists in a stat block: traits, Edges and Hindrances, gear, special abilities."""

import re
from collections.abc import Iterator

from campaigns.engine.expressions import plain_minus
from campaigns.equipment.cells import is_nothing
from campaigns.games.savage.statblocks.block import ATTRIBUTES, SIDES, Die, StatBlock
from campaigns.games.savage.statblocks.sections import ATTRIBUTE
from campaigns.games.savage.statblocks.text import (
    BULLET,
    BULLETS,
    DASHES,
    SIGN,
    Quotations,
    looks_like_a_title,
    mask,
    one_line,
    says_something,
    split_outside_brackets,
    trimmed,
)

_DIE = re.compile(
    rf"(?:(?<![0-9])1?d(?P<sides>[0-9]{{1,3}})(?:\s?(?P<bonus>{SIGN} ?[0-9]{{1,2}})(?![0-9d]))?"
    rf"|\bn/a\b|(?<=[a-z] )[{DASHES}](?=[,;]|$))(?P<animal>\s?\(A\))?",
    re.IGNORECASE | re.MULTILINE,
)
_SEPARATOR = rf"[,;|{BULLETS}]|\n[{DASHES}] "
# The second half of a name such as "Club, Heavy".
_QUALIFIER = re.compile(
    r"(?:heavy|light|medium|large|small|great|long|short|hand|battle|bastard|combat|survival|throwing|hunting"
    r"|assault|sniper|riot|reinforced|sawed-off|pump-action|double-barrel(?:ed)?|two-handed|improved|major|minor)"
    r"(?: ?[(\[].*| [x×] ?[0-9]+.*)?",
    re.IGNORECASE,
)
_ABILITY = re.compile(r"(?:[A-Z][^:.,]{0,40}:|[\U000f0000-\U0010ffff]$)")

_WITH = r"|with(?! [0-9]+ (?:shots|rounds)\b)"  # A gun with 2 clips is two items.


def read_traits(text: str, block: StatBlock, quotations: Quotations) -> None:
    """Attributes and skills are told apart by name, whichever label they are under."""
    at, masked = 0, mask(text)
    for die in _DIE.finditer(text):
        if masked[die.start()] != text[die.start()]:
            continue
        *others, name = split_outside_brackets(text[at : die.start()], _SEPARATOR)
        headings, name = _under_headings(name, starts_a_line=not at or bool(others))
        block.unread += [
            trimmed(other)
            for other in (*others, *headings)
            if says_something(other) and not is_nothing(trimmed(other))
        ]
        at = die.end()
        if not _take_trait(block, name, die, quotations):
            block.unread.append(one_line(f"{name} {die[0]}"))
    if says_something(rest := trimmed(text[at:])) and not is_nothing(rest):
        block.unread.append(rest)


def _under_headings(text: str, starts_a_line: bool) -> tuple[list[str], str]:
    """Whole lines that stand between a trait's name and the last trait, and the name."""
    first, *lines = text.rstrip().split("\n")
    if lines and starts_a_line and first.strip() and text.endswith("\n") and looks_like_a_title(lines[-1]):
        return lines, _name(first)  # The page turned between the name and its die.
    if lines and lines[-1].startswith("(") and len(lines) > 1:
        lines[-2:] = [" ".join(lines[-2:])]
    if not starts_a_line and lines:
        return [first, *lines[:-1]], _name(lines[-1])
    return lines[:-1], _name(" ".join([first, *lines[-1:]]))


def _name(text: str) -> str:
    return re.sub(r"^and ", "", trimmed(text).strip(f" ={DASHES}"))


def _take_trait(block: StatBlock, name: str, found: re.Match[str], quotations: Quotations) -> bool:
    die = None
    if found["sides"]:
        die = Die(int(found["sides"]), int(plain_minus(found["bonus"] or "0").replace(" ", "")))
        if die.sides not in SIDES:
            return False
    if re.fullmatch(ATTRIBUTE, name, re.IGNORECASE | re.ASCII):
        name = next(known for known in ATTRIBUTES if known[:3] == name[:3].title())
        if name in block.attributes:
            return False
        block.attributes[name] = die
        block.animal_smarts |= bool(found["animal"])
        return True
    if not quotations.is_quoted(name):
        if not re.fullmatch(r"[^\W\d][^:.]{0,59}", name) or len(name.split("(")[0].split()) > 4:
            return False
        name = name.title() if name.islower() or name.isupper() else name
    name = quotations.show(name)
    if not die or name.casefold() in map(str.casefold, block.skills):
        return False
    block.skills[name] = die
    return True


def read_list(text: str, unread: list[str], *, gear: bool = False) -> list[str]:
    """The entries of a list, whether it has commas, bullets or one entry a line."""
    text, *after = split_outside_brackets(text.rstrip(), r"(?<=[^,;\n])\n\n(?![-•*(])|(?<=\.)\n(?=[A-Z])")
    unread += [one_line(prose) for prose in after if says_something(prose)]
    masked = mask(text)
    if (
        text.lstrip(" ").startswith("\n")
        and not BULLET.search(masked)
        and not re.search(r"[,;]$|[,;].*[,;]", masked, re.M)
    ):
        separator = rf"{_SEPARATOR}|\n(?![a-z(\[])"
    else:
        separator = rf"{_SEPARATOR}|(?<=[)\]])\n(?![(\[x×])|(?<=[)\]]) (?:and|or{_WITH * gear}) "
    entries: list[str] = []
    for piece in split_outside_brackets(text, rf"(?!(?<=[0-9]),[0-9]{{3}})(?:{separator})"):
        lines = piece.strip().split("\n")
        if piece.startswith("\n") and lines[1:] and looks_like_a_title(lines[0]) and lines[1][:1].isupper():
            unread.append(lines.pop(0))
        entry = re.sub(r"^and ", "", one_line(" ".join(lines)).strip(" ,;:").removesuffix("."))
        if not says_something(entry) or is_nothing(entry):
            continue
        if entries and _QUALIFIER.fullmatch(entry) and not re.search(r"[,)\]]", entries[-1]):
            entries[-1] += f", {entry}"
        else:
            entries.append(entry)
    return entries


def read_abilities(text: str) -> Iterator[str]:
    """Each ability begins at a bullet or, where there are none, at a line with a title and a colon."""
    text = re.sub(r" (?=[•●▪■] )", "\n", text.strip())
    bulleted = bool(BULLET.search(text))
    ability: list[str] = []
    for line in text.split("\n"):
        unwrapped = ability and ":" not in ability[0] and line[:1].isupper()
        if BULLET.match(line) if bulleted else _ABILITY.match(line) or unwrapped:
            yield one_line(" ".join(ability))
            ability = []
        ability.append(BULLET.sub("", line))
    yield one_line(" ".join(ability))

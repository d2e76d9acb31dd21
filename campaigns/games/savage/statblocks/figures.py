"""The figures that a stat block states: Pace 6, Toughness 9 (2)."""

import re

from campaigns.engine.expressions import plain_minus
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.labels import FIGURES
from campaigns.games.savage.statblocks.text import DASHES, SIGN, mask, one_line

_NAMED = "|".join(rf"(?P<{name}>{words})" for name, words in FIGURES.items())
_FIGURE = re.compile(
    rf"\b(?:{_NAMED})(?![a-z])\s?[:=]?\s{{0,2}}(?:(?:[{DASHES}]|n/a|none)(?= ?(?:[,;|.]|$| [a-z]+:))"
    rf"|(?:[{DASHES}] )?(?P<number>{SIGN}?[0-9]{{1,3}})(?![0-9d])[\"”]?"
    r"(?P<more> ?(?:[/+]|or) ?[0-9]{1,3})?(?:\s?[(\[](?P<bracket>\x01{1,80})[)\]])?)",
    re.IGNORECASE | re.MULTILINE,
)
_NAMED_ARMOR = re.compile(
    r"\+?\b([0-9]{1,2}) (?:from )?armou?r\b|\barmou?r:? ?\+?([0-9]{1,2})\b", re.IGNORECASE
)
_LEADING_NUMBER = re.compile(r"\+?([0-9]{1,2})(?![0-9d]| ?[+/=])")
_SIZE = re.compile(
    rf"\bsize:? ?(?P<number>{SIGN}?[0-9]{{1,2}})(?![0-9d])(?P<band> ?\((?:very )?[a-z]+\))?", re.IGNORECASE
)
_LEAST_TOUGHNESS = 3  # Without Armor. It is rare to have less.


def take_figures(text: str, block: StatBlock) -> str:
    """The text without its figures, which go into the block."""
    kept, at = [], 0
    for found in _FIGURE.finditer(mask(text)):
        kept.append(text[at : found.start()])
        at = found.end()
        if found["number"]:
            _take(found, text, block)
        elif found["pace"]:  # It cannot walk.
            block.pace = 0
    return _SIZE.sub(lambda found: _take_size(found, block), ";".join([*kept, text[at:]]))


def _take_size(found: re.Match[str], block: StatBlock) -> str:
    """A sheet keeps it among the Special Abilities."""
    if int(plain_minus(found["number"])):
        block.special_abilities.append(f"Size {found['number']}{found['band'] or ''}")
    return ";"


def _take(found: re.Match[str], text: str, block: StatBlock) -> None:
    name = next(name for name in FIGURES if found[name])
    number, written = int(plain_minus(found["number"])), one_line(text[found.start() : found.end()])
    if getattr(block, name) not in (None, number, 0) or (number < 0 and name != "charisma"):
        return block.leave(written)
    setattr(block, name, number)
    bracket = one_line(text[slice(*found.span("bracket"))]) if found["bracket"] else ""
    if name == "toughness" and (armor := _NAMED_ARMOR.search(bracket) or _LEADING_NUMBER.match(bracket)):
        _take_armor(block, number, int(armor[armor.lastindex or 0]), written)
        rest = f"{bracket[: armor.start()]} {bracket[armor.end() :]}".strip(f" +{DASHES}")
        if rest and armor.re is _LEADING_NUMBER and block.toughness == number:
            block.doubt("armor", f"“{written}” does not say that this is Armor.")
        block.leave(rest)
        bracket = ""
    if found["more"] == f"/{number}":  # Power Points 10/10
        return None
    if found["more"] and name in ("parry", "toughness", "power_points"):
        block.doubt(name, f"“{written}” gives two figures, and this is the first.")
    elif found["more"] or bracket:
        block.leave(written)
    return None


def _take_armor(block: StatBlock, toughness: int, bracket: int, written: str) -> None:
    """Some write the total in the brackets: Toughness 6 (8 in armor)."""
    if bracket > toughness:
        block.toughness, block.armor = bracket, bracket - toughness
        block.doubt("toughness", f"“{written}” was read as {bracket} with Armor, and {toughness} without.")
        return
    block.armor = bracket
    if bracket and toughness - bracket < _LEAST_TOUGHNESS:
        block.doubt("armor", f"“{written}” leaves very little Toughness under this Armor.")

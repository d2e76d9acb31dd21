"""Cutting a stat block at its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.games.savage.statblocks.text import BULLETS, DASHES, SIGN, mask

_LABELS = {
    "traits": r"attributes?|skills?|derived(?: (?:stats|statistics|traits|attributes))?",
    "hindrances": r"hindrances?|hinderances?",
    "edges": r"edges?",
    "gear": r"gear",
    "special_abilities": r"special\s(?:abilities|ability)",
    # These are everyday words too, so they are labels only as a line begins.
    "more_gear": r"equipment|weapons?|armou?r(?! ?:? ?\+?[0-9])",
    "name": r"name",
    "race": r"race|species",
    "description": r"description",
    "wild_card": r"wild ?card",
}
_EVERYDAY = ("more_gear", "name", "race", "description", "wild_card")
ATTRIBUTE = r"agility|smarts|spirits?|strength|vigou?r|agi|sma|spi|str|vig"
_DERIVED = r"pace|parry|toughness|tough|charisma|cha|bennies|armou?r"
DERIVED = re.compile(
    rf"\b(?P<figure>{_DERIVED})\s?[:=]?\s{{0,2}}(?P<number>{SIGN}?[0-9]{{1,3}})(?![0-9d])[\"”]?"
    r"(?:\s?[(\[](?P<bracket>[^()\[\]]{1,60})[)\]])?",
    re.IGNORECASE,
)
_MARK = re.compile(
    "|".join(rf"\b(?P<{kind}>{words})\b(?: ?:)?" for kind, words in _LABELS.items())
    + rf"|\b(?P<derived>{_DERIVED})\s?[:=]?\s{{0,2}}{SIGN}?[0-9]"
    + rf"|\b(?P<attribute>{ATTRIBUTE}):?\s{{1,2}}d[0-9]"
    + r"|^(?P<unknown>[a-z]{3,20}(?: [a-z]{2,20}){0,2}):(?!\s{0,2}d[0-9])",
    re.IGNORECASE | re.MULTILINE,
)
_LINE_START = re.compile(rf"(?:\A|\n)([{BULLETS}{DASHES}] ?)?\Z")
_ENDS_A_FIGURE = re.compile(rf"[\"”]? ?[.,;|]? ?(?:$|(?:{_DERIVED})\b)", re.IGNORECASE | re.MULTILINE)
_HEAD = ("head", "name", "race", "description", "wild_card")


@dataclass
class Section:
    kind: str
    label: str
    text: str


def sections(text: str) -> Iterator[Section]:
    """Every character of the text, in order, under the label that governs it."""
    masked = mask(text)
    kind, label, start = "head", "", 0
    seen: set[str] = set()
    for mark in _MARK.finditer(masked):
        if not (opens := _opens(mark, text, kind, seen)):
            continue
        yield Section(kind, label, text[start : mark.start()].rstrip(f" {BULLETS}").removesuffix("\n-"))
        word = mark[mark.lastgroup or 0].lower()
        if word.startswith("attribute") and "attributes" in seen:
            yield Section("another", "", text[mark.start() :])
            return
        seen.add("attributes" if word.startswith("attribute") else word)
        # A figure or a trait is its own label, and is read with what follows it.
        keeps_label = mark.lastgroup in ("derived", "attribute", "unknown")
        kind, label, start = opens, word, mark.start() if keeps_label else mark.end()
    yield Section(kind, label, text[start:])


def _opens(mark: re.Match[str], text: str, within: str, seen: set[str]) -> str | None:
    """The kind of section that begins here, unless the word is only part of a sentence."""
    kind, after = mark.lastgroup or "", text[mark.end() : mark.end() + 60]
    line_start = _LINE_START.search(text, max(0, mark.start() - 3), mark.start())
    bulleted, colon = bool(line_start and line_start[1]), ":" in mark[0]
    in_abilities = within == "special_abilities"
    if kind == "attribute":
        another = re.match(rf"[0-9]?\W{{1,3}}(?:{ATTRIBUTE})\b", after, re.IGNORECASE)
        return (
            "traits"
            if within in _HEAD and (another or (line_start and len(after.split("\n")[0]) < 9))
            else None
        )
    if kind == "unknown":
        return None if in_abilities or within == "head" else "unknown"
    if kind == "derived":
        if within in ("traits", "derived"):
            return kind
        figure = DERIVED.match(text, mark.start())
        if (
            not figure
            or mark[kind].lower() in seen
            or (in_abilities and mark[kind].lower().startswith("arm"))
        ):
            return None
        alone = _ENDS_A_FIGURE.match(text, figure.end())
        if in_abilities or within in _HEAD:
            return kind if (line_start and alone) or (colon and not in_abilities) else None
        return kind if colon or (line_start and alone) else None
    if kind in _EVERYDAY:
        if (
            not colon
            or not (line_start or within in _HEAD)
            or (in_abilities and (bulleted or kind == "more_gear"))
        ):
            return None
        return "gear" if kind == "more_gear" else kind
    if colon:
        return kind if line_start or mark[0][0].isupper() else None
    if not line_start or not mark[0][0].isupper():
        return None
    # With no colon, a label stands alone, or is plural and leads into a list.
    leads_in = mark[kind].lower().endswith(("s", "gear")) and re.match(rf" (?:[{DASHES}] )?[A-Z0-9]", after)
    return kind if after[:1] in ("", "\n") or leads_in else None

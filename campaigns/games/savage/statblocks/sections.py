"""Cutting a stat block at its labels."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.games.savage.statblocks.labels import (
    DIE,
    EVERYDAY,
    FIGURE,
    QUALIFIER,
    SURE,
    TRAIT,
    kind_of,
)
from campaigns.games.savage.statblocks.text import BULLET, BULLETS, DASHES, SIGN, mask

LISTS = ("mixed", "edges", "hindrances", "gear", "abilities", "powers")
_TOP = ("head", "name", "race", "wild_card", "description", "aside")
_SHORT_VALUES = ("name", "race", "wild_card")  # Another label can follow these after a mere space.
_TRAIT = rf"(?:{TRAIT})\b[^\w\n]{{0,6}}\s?{DIE}"
_MARK = re.compile(
    rf"\b(?P<figure>{FIGURE})\s?[:=]?\s{{0,2}}(?P<sign>{SIGN})?[0-9]{{1,3}}(?![0-9d])"
    rf"|\b(?P<trait>{_TRAIT})"
    rf"|\b(?P<label>(?:{QUALIFIER})??(?:(?P<sure>{'|'.join(SURE.values())})|{'|'.join(EVERYDAY.values())}))\b"
    r"(?P<remark> ?\(\x01{1,40}\))?(?P<colon> ?:)?"
    r"|(?P<title>^(?=#)|(?<=:)(?=[ \n]))",
    re.IGNORECASE | re.MULTILINE,
)
_ANOTHER_TRAIT = re.compile(rf"(?: ?\(.\))?[\s,;|{BULLETS}-]{{1,4}}{_TRAIT}", re.IGNORECASE)
_ENDS_A_FIGURE = re.compile(
    rf"[\"”]?(?:/[0-9]+)?(?: ?[(\[]\x01*[)\]])? ?[.,;|]? ?(?:$|(?:{FIGURE})\b|\w+:)", re.I | re.MULTILINE
)
_GIVES_A_DIE = re.compile(rf"\s{{0,2}}(?:[^\n:.+]{{1,40}} )?{DIE}(?!\w| ?\+)", re.IGNORECASE)
_SHORT = 60


@dataclass
class Section:
    kind: str
    label: str = ""
    text: str = ""
    remark: str = ""  # What its label has in brackets.


class _Mark:
    """A word that could be a label, and how it stands in its line."""

    def __init__(self, found: re.Match[str], masked: str) -> None:
        self.found = found
        near = masked[max(0, found.start() - _SHORT) : found.start()]
        self.before = near.rpartition("\n")[2]
        self.after = masked[found.end() : found.end() + _SHORT]
        self.line_start = found.start() - len(self.before)
        self.whole = len(self.before) < _SHORT  # `before` is all of the line so far.
        self.depth = len(line := self.before or self.after) - len(line.lstrip("#"))
        self.bulleted = bool(BULLET.match(self.before)) and not self.depth
        self.begins = not BULLET.sub("", self.before)
        self.alone = self.after[:1] in ("", "\n")
        self.colon = ":" in found[0]
        self.word = found["figure"] or found["label"] or ""


class _Cutter:
    def __init__(self, text: str) -> None:
        self.text, self.masked = text, mask(text)
        self.section, self.start = Section("head"), 0
        self.depth = 0  # Of the section's heading.
        self.upright = False  # It is a list with one entry a line.
        self.bulleted = False  # Those entries have bullets, which its label lacks.
        self.at_top = True  # The statistics have not begun.
        self.figures: set[str] = set()

    def cut(self) -> Iterator[Section]:
        for found in _MARK.finditer(self.masked):
            mark = _Mark(found, self.masked)
            if found["title"] is not None:
                if mark.line_start >= self.start and self._is_unknown_label(mark):
                    yield self._open(Section("loose"), mark, mark.line_start, mark.line_start)
            elif found["trait"] or found["figure"]:
                if self.section.kind != "traits" and self._is_statistic(mark):
                    yield self._open(Section("traits"), mark, found.start(), found.start())
                if self.section.kind == "traits":
                    self.figures.add(mark.word.lower())
            elif self._is_label(mark):
                remark = self.text[slice(*found.span("remark"))].strip() if found["remark"] else ""
                section = Section(kind_of(mark.word) or "aside", mark.word, remark=remark)
                yield self._open(section, mark, found.start(), found.end())
        self.section.text = self.text[self.start :]
        yield self.section

    def _open(self, section: Section, mark: _Mark, end: int, start: int) -> Section:
        """Begin a section, and return the one that it ends."""
        ended, self.section = self.section, section
        ended.text = self.text[self.start : max(self.start, mark.line_start if mark.begins else end)]
        self.start, self.depth = start, mark.depth
        self.at_top &= section.kind in _TOP
        self.upright = section.kind in LISTS and is_upright(self.masked[start : start + 300])
        self.bulleted = self.upright and not mark.bulleted and bool(BULLET.match(mark.after.lstrip()))
        return ended

    def _is_label(self, mark: _Mark) -> bool:
        capital = mark.word[0].isupper()
        if mark.found["sure"]:
            # With no colon, a label stands alone, or is plural and leads into a list.
            plural = mark.word.lower().endswith(("s", "gear"))
            leads_in = plural and re.match(rf" (?:[{DASHES}] )?(?:[A-Z0-9]|d[0-9])", mark.after)
            if self.section.label.lower() == "advances":  # Its lines are such as “Edge: Quick”.
                return mark.begins and plural
            if mark.colon:
                return mark.begins or capital
            return capital and bool((mark.begins and (mark.alone or leads_in)) or (mark.depth and mark.alone))
        if (
            self.section.kind == "traits"
            and mark.word.lower() == "language"
            and _GIVES_A_DIE.match(mark.after)
        ):
            return False  # The skill.
        if not mark.colon:
            titled = mark.depth or (capital and not self.at_top and mark.word.lower().endswith(("s", "ment")))
            return bool(titled) and mark.begins and mark.alone and not self._is_entry(mark)
        if mark.begins:
            return not self._is_entry(mark)
        parted = mark.before.endswith((". ", "; ", ", ", "| ")) and not self.upright
        parted |= capital and self.at_top and self.section.kind == "aside"
        return self.section.kind != "abilities" and (
            parted or (capital and self.section.kind in _SHORT_VALUES)
        )

    def _is_entry(self, mark: _Mark) -> bool:
        """Whether an everyday label is only the title of an entry in the list that it stands in."""
        kind, within = kind_of(mark.word), self.section.kind
        if kind == within:
            return False
        if within == "abilities" and kind in ("gear", "powers") and not (self.bulleted or mark.alone):
            return kind == "powers" or not mark.word.lower().startswith(("equip", "poss", "inv"))
        first = not self.masked[self.start : mark.line_start][:3].strip()
        like_the_rest = first or kind == "name" or (self.bulleted and mark.bulleted)
        return self.upright and not mark.depth and like_the_rest

    def _is_statistic(self, mark: _Mark) -> bool:
        """Whether a trait or a figure has no label above it, and is no part of a sentence or of a list."""
        listed = self.section.kind in LISTS
        if mark.found["trait"]:
            in_a_row = _ANOTHER_TRAIT.match(mark.after) and (mark.begins or self.at_top)
            return bool(in_a_row or (mark.begins and mark.alone and not self.upright))
        word = mark.word.lower()
        a_bonus = word.startswith("arm") or (mark.found["sign"] and not word.startswith("cha"))
        if word in self.figures or (a_bonus and (listed or not _ENDS_A_FIGURE.match(mark.after))):
            return False
        if mark.begins and _ENDS_A_FIGURE.match(mark.after):
            return not (self.upright and self.section.kind == "powers" and word == "pp")
        return mark.colon and not self.upright and self.section.kind != "abilities"

    def _is_unknown_label(self, mark: _Mark) -> bool:
        """A heading, or a title and a colon, that begins something for which the block has no place."""
        if self.at_top or not mark.whole or (self.section.label.lower() == "advances" and mark.before):
            return False
        if not mark.before:
            return not (self.upright and mark.depth > self.depth > 0)
        title = BULLET.sub("", mark.before)
        if not re.fullmatch(r"[^\W\d][^:.,;]{1,40}:", title) or re.search(rf"\b{DIE}", title):
            return False
        if self.section.kind == "traits":
            return not (
                _GIVES_A_DIE.match(mark.after)
                or re.fullmatch(rf"(?i:{FIGURE}|{TRAIT}|knowledge|size):", title)
            )
        apart = self.bulleted and not mark.bulleted and self.masked.endswith("\n\n", 0, mark.line_start)
        return (apart or not self.upright) and self.section.kind not in ("abilities", "loose")


def is_upright(masked: str) -> bool:
    """Whether what follows a label is one entry a line, rather than a sentence with commas."""
    if BULLET.match(masked.lstrip()):
        return True
    first = masked.strip().partition("\n")[0]
    described = re.match(rf"[^,]{{1,50}}(?::| [{DASHES}] )", first)
    return masked.lstrip(" ").startswith("\n") and bool(described or not re.search("[,;]", first))


def sections(text: str) -> Iterator[Section]:
    """All of the text, in order, under the label that governs it."""
    return _Cutter(text).cut()

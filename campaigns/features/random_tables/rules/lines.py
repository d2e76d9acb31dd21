"""A typed table's lines, with their bullets, cells and numbers told apart."""

import csv
import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from campaigns.engine.expressions import plain_minus

MOST_HEADINGS = 3
MOST_LINES_IN_A_CELL = 20

_BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪▫■●○‣·∙\uf0a7\uf0b7]\s*)")
_RULED = re.compile(r"[\s|:+]*[-=_*─—]{2}[-=_*─—\s|:+]*|\|[\s|:]*-[\s|:-]*")
_EMPTY = re.compile(r"```\w*|[\s,;]*")  # A Markdown fence, or a spreadsheet's empty row.
_OPEN_QUOTE = re.compile(r'[^"]*(?:\t|[0-9][,;])"[^"]*(?:""[^"]*)*')
_CSV = re.compile(r'"?[0-9+–-]{1,9}"?([,;])(?![ 0-9])')
_NUMBERS = re.compile(
    r"""
    [(\[\#]?
    (?P<at_most>≤\ ?|<=\ ?)?(?P<at_least>≥\ ?|>=\ ?)?
    (?P<low>[0-9]{1,4})
    (?:(?:\ ?(?:-{1,2}|\.\.|to)\ ?|\ or\ |,\ ?(?=[0-9]{1,2}\b))(?P<high>[0-9]{1,4}))?
    (?:(?P<less>\ or\ (?:less|lower|under|below)|-(?=$|[:\s]))|(?P<more>\+|\ or\ (?:more|higher|over|above)))?
    (?:(?P<mark>\ ?(?:[.,](?![0-9])|[:;)\]=\t])[.:]?|\ -|-(?=[^\W0-9]))|(?=\s|$))
    """,
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Numbers:
    """What a row answers to, as it was written: "00" is not "0"."""

    low: str
    high: str
    or_less: bool
    or_more: bool
    marked: bool  # Something other than a space parts it from the result.
    rest: str


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    bulleted: bool = False
    heading: bool = False  # Markdown says so: by #, or by the rule beneath it.

    @property
    def text(self) -> str:
        return joined("\t".join(self.cells))

    @property
    def numbers(self) -> Numbers | None:
        return None if self.heading else numbers_of("\t".join(self.cells))


def joined(cells: str) -> str:
    return " · ".join(filter(None, map(str.strip, cells.split("\t"))))


def numbers_of(text: str) -> Numbers | None:
    """The number or range that a text begins with."""
    found = _NUMBERS.match(plain_minus(text))
    if not found:
        return None
    return Numbers(
        low=found["low"],
        high=found["high"] or found["low"],
        or_less=bool(found["less"] or found["at_most"]),
        or_more=bool(found["more"] or found["at_least"]),
        marked=bool(found["mark"]),
        rest=joined(text[found.end() :]),
    )


def lines_of(text: str) -> list[Line]:
    """Those that say anything."""
    typed = _rejoined([_cleaned(line) for line in re.split(r"\r\n|[\r\n\u2028]", text)])
    barred = any("|" in line and _RULED.fullmatch(line) for line in typed)
    lines: list[Line] = []
    for number, (line, below) in enumerate(pairwise([*typed, ""]), 1):
        if _EMPTY.fullmatch(line) or _RULED.fullmatch(line):
            continue
        title = re.match(r"#{1,6}\s+", line)
        bullet = _BULLET.match(line)
        mark = title or bullet
        cells = _cells(line[mark.end() :] if mark else line, barred)
        underlined = not lines or "|" in below
        heading = bool(title or (underlined and _RULED.fullmatch(below)))
        if cells:
            lines.append(Line(number, cells, bool(bullet), heading and not numbers_of("\t".join(cells))))
    return lines


def _cleaned(line: str) -> str:
    """Without Markdown's bold, or the soft hyphens and other unseen marks that come from a page."""
    seen = "".join(letter for letter in line if letter == "\u200d" or unicodedata.category(letter) != "Cf")
    return re.sub(r"[^\S\t]+", " ", seen.replace("**", "")).strip()


def _rejoined(typed: list[str]) -> list[str]:
    """A spreadsheet quotes a cell of several lines. They become one, and leave blanks to keep the count."""
    for n in range(len(typed)):
        if _OPEN_QUOTE.fullmatch(typed[n]):
            below = range(n + 1, min(n + MOST_LINES_IN_A_CELL, len(typed)))
            if last := next((m for m in below if typed[m].count('"') % 2), None):
                typed[n : last + 1] = [" ".join(filter(None, typed[n : last + 1])), *[""] * (last - n)]
    return typed


def _cells(line: str, barred: bool) -> tuple[str, ...]:
    if "\t" in line:
        cells = [_unquoted(cell.strip()) for cell in line.split("\t")]
    elif barred or line.startswith("|") or re.match(r"[\w%+–-]{1,9} ?\|", line):
        cells = [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)]
    elif (found := _CSV.match(line)) and (line[found.end() :].startswith('"') or f"{found[1]} " not in line):
        cells = next(csv.reader([line], delimiter=found[1]))
    else:
        cells = [line]
    return tuple(filter(None, map(str.strip, cells)))


def _unquoted(cell: str) -> str:
    """A spreadsheet doubles the quotation marks in a cell that it quotes. Any others may be speech."""
    quoted = '""' in cell and re.fullmatch(r'"(?:[^"]|"")*"', cell)
    return cell[1:-1].replace('""', '"') if quoted else cell

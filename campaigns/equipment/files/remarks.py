"""What passes between a row's figures and its notes, in a sheet laid out as the books are."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import plain_minus
from campaigns.equipment.cells import BOUNDS, LENGTHS, read_cell, squash, tidy
from campaigns.equipment.files.phrases import main_figure, read_phrase
from campaigns.equipment.layouts import Layout

_FIGURES = {*BOUNDS, "damage", "range"}
_PLAIN = re.compile(r"-?[0-9.]*")
_ELSEWHERE = {"special", "seenotes", "seenote", "seetext", "seebelow", "varies", "variable"}
_LABELS = {
    "ap": "ap|armou?r[ -]piercing",
    "parry": "parry",
    "rate_of_fire": "rof|rate of fire",
    "shots": "shots",
    "protection": "armou?r",
}
_MENTIONS = {
    column: re.compile(rf"\b(?:{label}):? ?[+-]?[0-9]|[0-9] (?:to )?(?:{label})\b", re.IGNORECASE)
    for column, label in _LABELS.items()
}
_BETWEEN_PHRASES = re.compile(r"[;,\n•]|(?<!vs)\.(?: |$)| and | & ")


def trim_cells(cells: Mapping[str, str], layout: Layout) -> tuple[dict[str, str], tuple[str, ...]]:
    """Cut each cell down to what its column holds. The whole text of such a cell becomes a remark."""
    trimmed, remarks = dict(cells), []
    for column, text in cells.items():
        if column not in _FIGURES or _PLAIN.fullmatch(text) or not 0 < len(line := tidy(text)) <= 80:
            continue
        elsewhere = column != "cost" and squash(line) in _ELSEWHERE
        if (figure := "" if elsewhere else main_figure(column, line)) != line:
            trimmed[column] = figure
            remarks.append(f"{layout.label(column)} {line}")
    return trimmed, tuple(remarks)


def with_remarks(notes: str, remarks: tuple[str, ...]) -> str:
    """A remark that is there already is not added again, so a second import changes nothing."""
    return "; ".join(filter(None, [notes, *(remark for remark in remarks if remark not in notes)]))


def figures_in_notes(
    notes: str, cells: Mapping[str, str], layout: Layout
) -> tuple[dict[str, Any], list[str]]:
    """Figures for the columns that the file lacks, and the phrases that name a figure but set none."""
    wanted = [column for column in _MENTIONS if not cells.get(column, "").strip()]
    if not layout.figures_in_notes or not wanted or not re.search("[0-9]", notes):
        return {}, []
    texts = list(map(tidy, _BETWEEN_PHRASES.split(notes[: LENGTHS["notes"]])))
    values, passed_over = {}, []
    for column in wanted:
        mentions = [text for text in texts if _MENTIONS[column].search(plain_minus(text))]
        stated = {text: figure for text in mentions if (figure := _figure(column, text, layout)) is not None}
        if column not in cells and len(set(stated.values())) == 1:
            values[column] = next(iter(stated.values()))
            mentions = [text for text in mentions if text not in stated]
        passed_over += mentions
    return values, list(dict.fromkeys(passed_over))


def _figure(column: str, text: str, layout: Layout) -> Any:
    if (phrase := read_phrase(text)) and column in phrase.figures:
        with suppress(Refused):
            return read_cell(column, phrase.figures[column], layout, ".")
    return None

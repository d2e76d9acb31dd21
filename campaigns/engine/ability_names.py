"""Finding the row that a name on a sheet means, however it was typed: Block (Imp), Size +4, Fear (−2)."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import lru_cache

from campaigns.engine.abilities import CHOSEN, WHOLLY, Ability, Held, Kind
from campaigns.engine.expressions import plain_minus
from campaigns.engine.text import fold

LONGEST = 80  # What follows this much of an entry is its description.
LONGEST_SUBJECT = 4  # In words. After a colon, anything longer is a description too.

_SELDOM_TAKEN = 5  # So many times that the number is more likely to be the total.
_MIXED: tuple[Kind, ...] = ("edge", "hindrance", "special")  # A stat block lists one among the others.
_GRADE = re.compile(r"\b(?:imp(?:roved|r)?|minor|major)\b\.?", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]?")
_DESCRIPTION = re.compile(r":|\s-\s|-(?<=[a-z]-)(?=[A-Z][a-z]* [a-z])|(?<=\w{4})\.\s|(?<=[0-9)])\.\s")
_MEASURE = r"(?:round|turn|minute|hour|day|week|yard|feet|foot|ft|met[er]|inch|square)"
_NUMBER = re.compile(
    rf"(?<![\w.])(?:([x×+-]) ?)?([0-9]{{1,4}})(?![\w\"”″%]| ?(?i:{_MEASURE}))"
    r"|(?<=[a-z])([+-])([0-9]{1,4})\b"
)


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """The same for names that differ only in case, accents, punctuation, or where “Improved” stands."""
    line = re.sub(r"&|'n'|\bn'", " and ", fold(name))
    grades = sorted({grade[:3] for grade in _GRADE.findall(line)})
    return " ".join([re.sub(r"[\W_]", "", _GRADE.sub("", line)), *grades])


class AbilityTable:
    """The rows that one campaign can use. Of two with the same kind and name, the later hides the earlier."""

    def __init__(self, rows: Iterable[Ability]) -> None:
        self.rows = {(row.kind, key_of(row.name)): row for row in rows}
        aliased = {(row.kind, key_of(alias)): row for row in self.rows.values() for alias in row.aliases}
        self._known = aliased | self.rows

    def of_kind(self, kind: Kind) -> list[Ability]:
        return [row for row in self.rows.values() if row.kind == kind]

    def named(self, kind: Kind, name: str) -> Ability | None:
        return self._known.get((kind, key_of(name)))

    def match(self, kind: Kind, text: str) -> Held | None:
        """A copy of the row that an entry on a sheet means, with the number and the subject that it gives."""
        entry = text[:LONGEST]
        for listed in dict.fromkeys((kind, *_MIXED) if kind in _MIXED else (kind,)):
            for name, written, subject in _readings(entry):
                if row := self._graded(listed, key_of(name)):
                    number = max(-WHOLLY, min(WHOLLY, _number(row, written)))
                    if subject and not any(rule.by_number for rule in row.rules) and _names_a_thing(row):
                        subject = _with_model_number(subject, entry)
                    return Held(
                        entry=entry, listed_as=kind, row=deepcopy(row), number=number, subject=subject
                    )
        return None

    def _graded(self, kind: Kind, key: str) -> Ability | None:
        """A Hindrance that gives no grade is Minor, and one that has but one grade need not name it."""
        plain = key.replace(" min", "").replace(" maj", "")
        keys = (key, plain) if key != plain else (key, f"{key} min")
        return next((self._known[kind, each] for each in keys if (kind, each) in self._known), None)


def _number(row: Ability, written: str) -> int:
    """Of a row that can be taken again, it is how often: Power Points ×2, (2) and +10 are all twice."""
    if not written:
        return row.number
    number = int(written.lstrip("x×"))
    each = next((rule.value for rule in row.rules if rule.by_number), 0) if row.repeatable else 0
    is_total = written[0] == "+" or (written.isdigit() and number >= _SELDOM_TAKEN)
    return max(1, number // each) if each > 0 and is_total else number


def _names_a_thing(row: Ability) -> bool:
    return any(CHOSEN in rule.when for rule in row.rules)


def _with_model_number(subject: str, entry: str) -> str:
    """The subject as the entry has it, where a number is part of its name: Glock 17, AK-47."""
    number = r"(?:[ -][0-9]+\b)?"
    found = re.search(
        " +".join(re.escape(word) + number for word in subject.split()) + r"(?= *[,;)\]])", entry
    )
    return found[0] if found else subject


def heading(text: str) -> str:
    """An entry without its description."""
    return (
        text[: len(_DESCRIPTION.split(_plain(text[:LONGEST]), maxsplit=1)[0])].strip(" .") or text[:LONGEST]
    )


def _plain(entry: str) -> str:
    """With one kind of dash. A long one between words begins a description."""
    return plain_minus(re.sub(r"(?<=[\w)])—(?=[^\W\d])", ":", entry))


def _readings(entry: str) -> Iterator[tuple[str, str, str]]:
    """Names that it could mean, the fullest first, each with its number and subject."""
    line = _plain(entry).replace("(M)", "(Major)").replace("(m)", "(Minor)")
    yield line, "", ""
    head, *rest = _DESCRIPTION.split(line, maxsplit=1)
    if rest and not _inside_brackets(head):
        tail = rest[0].strip(" .")
        opening = re.match(r"[+-] ?[0-9]+(?=$|[,;.( ])", tail)
        brief = len(tail.split()) <= LONGEST_SUBJECT and not _describes(head, tail)
        head += f" ({re.sub(r'[()]', ',', tail)})" if brief else f" {opening[0]}" if opening else ""
    else:
        head = line
    yield head, "", ""
    found = _NUMBER.search(head)
    number = "".join(filter(None, found.groups())) if found else ""
    grades = " ".join(_GRADE.findall(head))
    bare = _NUMBER.sub("", _GRADE.sub("", head))
    outside = _BRACKETS.sub(" ", bare)
    parts = [part.strip(" -:./") for inside in _BRACKETS.findall(bare) for part in re.split("[,;]", inside)]
    parts = [part for part in parts if part]
    for part in parts:
        yield f"{outside} {part} {grades}", number, ", ".join(other for other in parts if other != part)
    yield f"{outside} {grades}", number, ", ".join(parts)[:LONGEST]


def _describes(head: str, tail: str) -> bool:
    """After a subject in brackets, words with no figure are no second one: Weakness (Fire): It burns."""
    named = any(re.search(r"[^\W\d]", _GRADE.sub("", inside)) for inside in _BRACKETS.findall(head))
    return named and not re.search("[0-9]", tail)


def _inside_brackets(text: str) -> bool:
    return text.count("(") > text.count(")")

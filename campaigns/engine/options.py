"""What a referee can change about the rules: settings and house tables."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from campaigns.engine.abilities import Kind
from campaigns.engine.bounds import Bounds
from campaigns.engine.errors import Refused
from campaigns.engine.registry import Registry

if TYPE_CHECKING:
    from campaigns.engine.state import State

T = TypeVar("T")

SETTINGS: Registry["Setting[Any]"] = Registry("setting", attrgetter("order"))
HOUSE_TABLES: Registry["HouseTable[Any]"] = Registry("house table", attrgetter("order"))


@dataclass(frozen=True)
class Setting(Generic[T]):
    """Making one puts it on the settings page. Without choices or bounds it is a tick."""

    key: str
    label: str
    default: T
    choices: dict[T, str] = field(default_factory=dict)
    help: str = ""
    group: str = "Rules"
    game: str = ""  # Empty for every game.
    order: int = 50  # Within its group.
    bounds: Bounds | None = None  # Of one that is a whole number.

    def __post_init__(self) -> None:
        SETTINGS.add(self.key, self, self.game)

    def allows(self, value: Any) -> bool:
        if self.bounds:  # To Python, True is 1.
            return type(value) is int and (self.bounds.low or 0) <= value <= self.bounds.high
        return type(value) is type(self.default) and (not self.choices or value in self.choices)

    def word(self, value: T) -> str:
        """A value that it allows, as the log gives it."""
        if self.bounds:
            return f"{value:,}"
        return self.choices.get(value) or ("yes" if value else "no")


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    number: bool = False
    optional: bool = False  # Blank is None in a number column.
    choices: dict[str, str] = field(default_factory=dict)
    width: int = 2  # In twelfths of a row.
    time: bool = False  # A length of game time, kept in seconds.
    blank: str = ""  # The word for no time at all, in an optional column.
    long: bool = False  # A sentence, which needs a box of several lines.
    names: Sequence[Kind] = ()  # It lists abilities of these kinds, whose names are offered as it is typed.
    example: str = ""
    usual: str | int | None = None  # What a blank cell means, in a row that is not empty.


def cell(row: int, column: str) -> str:
    """The field to name in a refusal, so that it shows beside that cell. Rows count from 0."""
    return f"{row}.{column}"


@dataclass(frozen=True)
class HouseTable(Generic[T]):
    """Making one puts it on the settings page. Its rows are dataclasses with a field for each column."""

    key: str
    title: str
    columns: Sequence[Column]
    default: Sequence[T]
    check: Callable[[Sequence[T]], None]  # Refuses rows that the rules could not use.
    help: str = ""
    game: str = ""
    order: int = 50
    # What looks mistyped in rows that can be used, in a sentence each.
    doubts: Callable[["State", Sequence[T]], Iterator[str]] | None = None

    def __post_init__(self) -> None:
        HOUSE_TABLES.add(self.key, self, self.game)


class Span(Protocol):
    """A row that covers a run of totals. None is open-ended."""

    @property
    def low(self) -> int | None: ...
    @property
    def high(self) -> int | None: ...


S = TypeVar("S", bound=Span)


def look_up(rows: Sequence[S], total: int) -> S:
    return next(row for row in rows if row.high is None or total <= row.high)


def check_spans(rows: Sequence[Span], lowest: int | None = None) -> None:
    """Every total from `lowest` up must fall in exactly one row."""
    if not rows:
        raise Refused("The table needs at least one row.")
    if rows[0].low is not None and (lowest is None or rows[0].low > lowest):
        fix = "Leave its “from” blank" if lowest is None else f"Start it at {lowest}"
        raise Refused(f"There is a gap below {rows[0].low}, where row 1 starts. {fix}.")
    for n, row in enumerate(rows, 1):
        if row.low is not None and row.high is not None and row.low > row.high:
            raise Refused(f"Row {n} runs backwards, from {row.low} to {row.high}.")
    for n, (row, following) in enumerate(pairwise(rows), 1):
        if row.high is None or following.low is None or following.low <= row.high:
            raise Refused(f"Rows {n} and {n + 1} overlap. Start each row one above the end of the last.")
        if following.low > row.high + 1:
            raise Refused(f"There is a gap between rows {n} and {n + 1}: nothing covers {row.high + 1}.")
    if rows[-1].high is not None:
        raise Refused(f"There is a gap above {rows[-1].high}. Leave the last row's “to” blank.")

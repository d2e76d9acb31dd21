"""Reading the log, always through `redact`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Any

from django.db.models import Case, QuerySet, TextField, Value, When
from django.db.models.functions import Cast

from campaigns.common.queries import compiled
from campaigns.engine.commands import COMMANDS
from campaigns.engine.decoding import UNREADABLE, decode_event
from campaigns.engine.events import Event
from campaigns.engine.text import fold, has_words
from campaigns.store import reach
from campaigns.store.models import Mention, Standing, StoredEvent
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.lines import TAKEN_BACK, Line, Stored, privy_to

INLINE_ROLLS = 8  # An event with more shows them on request.
RECENT = 16
_END = 2**62
_COLUMNS = (
    "number",
    "roll_count",
    "entry__number",
    "entry__standing",
    "entry__author",
    "entry__at",
    "entry__continues",
    "entry__command",
)


@dataclass(frozen=True)
class LogFilter:
    encounter: int | None = None
    character: int | None = None
    topic: str = ""
    night: int | None = None
    words: str = ""
    before: int | None = None  # An event's number.


@dataclass(slots=True)
class Logged:
    number: int
    line: Line
    more_rolls: int
    entry: int
    standing: str
    author: str
    at: datetime
    continues: bool
    command: str

    @property
    def undone(self) -> bool:
        return self.standing in TAKEN_BACK

    def answers(self, earlier: "Logged") -> bool:
        """A command that does not wait for a prompt, such as a free roll, only came in between."""
        took_its_turn = earlier.command in COMMANDS and COMMANDS[earlier.command].waits
        return self.continues and took_its_turn and self.undone == earlier.undone


@dataclass
class Exchange:
    """A command and the answers that followed it, in the order in which they happened."""

    events: list[Logged]
    when: str

    @property
    def first(self) -> Logged:
        return self.events[0]


@dataclass
class LogPage:
    exchanges: list[Exchange] = field(default_factory=list)  # Newest first.
    older: int | None = None  # The `before` of the next page.
    privy: set[int | None] = field(default_factory=set)  # Whose players may get more than a spectator.


def read_log(
    viewer: Viewer,
    wanted: LogFilter,
    batch: int = 500,
    *,
    all_rolls: bool = False,
    privy: set[int | None] | None = None,
) -> Iterator[Logged]:
    """Newest first. `privy` gathers who is privy to the events read, whether or not they are shown."""
    before, words = wanted.before or _END, fold(wanted.words).split()
    records = [id for id in (wanted.encounter, wanted.character) if id is not None]
    tests = {"topic": wanted.topic, "night": wanted.night}
    shape = {name: value for name, value in tests.items() if value} | (
        {} if viewer.referee else {"secret": False}
    )
    while True:
        read = partial(
            _batch,
            viewer.campaign.pk,
            before,
            *records,
            words=tuple(words),
            count=batch,
            all_rolls=all_rolls,
            **shape,
        )
        # Every open page asks for the latest few.
        latest = before == _END and not (words or all_rolls) and batch < 100
        rows = viewer.once(("log", *records, batch, *shape.items()), read) if latest else read()
        if not viewer.referee:
            unstacked = [event for event, (_, _, _, standing, *_) in rows if standing != Standing.DONE]
            viewer.state.load(
                {id for event in unstacked for id, snapshot in event.cast.items() if snapshot.npc}
            )
        for event, (number, roll_count, entry, standing, *more) in rows:
            line = redact(Stored(event, number, standing), viewer)
            if privy is not None:
                privy |= privy_to(event)
            # The database matched the referee's wording and cast. A player must match his own.
            if line and (viewer.referee or _matches(line, wanted.character, words)):
                more_rolls = 0 if line.kind == UNREADABLE else roll_count - len(event.rolls)
                yield Logged(number, line, more_rolls, entry, standing, *more)
        if len(rows) < batch:
            return
        before, batch = rows[-1][1][0], min(batch * 4, 2000)


def _matches(line: Line, character: int | None, words: list[str]) -> bool:
    if character is not None and character not in line.characters:
        return False
    return not words or has_words(f"{line.text} {line.detail}", words)


def _batch(*numbers: int, **shape: Any) -> list[tuple[Event, list[Any]]]:
    return [(decode_event(body, rolls), columns) for *columns, body, rolls in _rows(*numbers, **shape)]


@compiled
def _rows(
    campaign: int,
    before: int,
    *records: int,
    words: tuple[str, ...],
    count: int,
    all_rolls: bool,
    **tests: object,
) -> QuerySet[Any, Any]:
    # With a record to go by, its mentions lead: their index holds its events in order.
    via = "event__" if records else ""
    rows: QuerySet[Any, Any] = (Mention if records else StoredEvent).objects.filter(
        campaign_id=campaign,
        **({"record": records[0]} if records else {}),
        **{via + name: value for name, value in (tests | {"number__lt": before}).items()},
    )
    if len(records) > 1:
        rows = rows.filter(event__mentions__record=records[1])
    for word in words:
        rows = rows.filter(**{f"{via}words__contains": word})
    body, rolls = (Cast(via + column, TextField()) for column in ("body", "rolls"))
    columns = (*(via + column for column in _COLUMNS), body, rolls if all_rolls else few_rolls(via))
    return rows.order_by("-event_id" if records else "-number").values_list(*columns)[:count]


def few_rolls(via: str = "") -> Case:
    """An event's rolls as text, or none if there are too many to show."""
    few = When(**{f"{via}roll_count__lte": INLINE_ROLLS}, then=Cast(f"{via}rolls", TextField()))
    return Case(few, default=Value("[]"), output_field=TextField())


def log_page(viewer: Viewer, wanted: LogFilter, size: int = 60) -> LogPage:
    page, groups = LogPage(), list[list[Logged]]()
    for count, logged in enumerate(
        read_log(viewer, wanted, size + 3, privy=None if viewer.member else page.privy)
    ):
        later = groups[-1][-1] if groups else None
        if later and count == size:
            page.older = later.number
            break
        if later and (later.entry == logged.entry or later.answers(logged)):
            groups[-1].append(logged)
        else:
            groups.append([logged])
    page.exchanges = [Exchange(group[::-1], _when(viewer, group)) for group in groups]
    return page


def _when(viewer: Viewer, newest_first: list[Logged]) -> str:
    clocks = (logged.line.clock for logged in newest_first if logged.line.kind != UNREADABLE)
    return next(map(viewer.state.when, clocks), "")


def one_event(viewer: Viewer, number: int) -> Line | None:
    columns = (Cast("body", TextField()), Cast("rolls", TextField()), "entry__standing")
    row = viewer.campaign.events.filter(number=number).values_list(*columns).first()
    if row is None:
        return None
    body, rolls, standing = row
    line: Line | None = redact(Stored(decode_event(body, rolls), number, standing), viewer)
    return line


def latest_news(viewer: Viewer) -> str:
    return next((logged.line.text for logged in read_log(viewer, LogFilter(), 5) if not logged.undone), "")


def just_happened(viewer: Viewer) -> list[Line]:
    """The last lines of the latest action. A Benny given or a free roll since does not take its place."""
    entries = reach.in_reach_for(viewer)
    if not entries:
        return []
    logged = islice(read_log(viewer, LogFilter(), RECENT), RECENT - 1)
    return [each.line for each in logged if each.entry == entries[-1].number][::-1]

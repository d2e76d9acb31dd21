"""A player's latest result: what he rolled and what came of it, or what was done to him."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any
from zlib import crc32

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.common.queries import compiled
from campaigns.engine.commands import COMMANDS
from campaigns.engine.decoding import decode_event
from campaigns.engine.events import Event
from campaigns.store.log import events_so_far
from campaigns.store.models import Campaign, Draft, Standing, StoredEvent
from campaigns.store.real_dice import drafts_for
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.lines import TAKEN_BACK, Line, ShownRoll, Stored
from campaigns.visibility.log import few_rolls

# A result must outlast a quick referee's next few actions. If they are long ones, more events are read.
FEWEST_EXCHANGES = 4
EVENTS_READ, MOST_EVENTS_READ = 40, 300
MOST_ROLLS = 4
MOST_LINES = 5
NO_NEWS = ("turn", "table")  # Topics.


@dataclass
class ShownResult:
    entry: int  # The last that it is made of. It falls when something is undone.
    action: int  # Tells one roll from the next with the same faces. It is 0 after anyone's reroll.
    rolls: list[ShownRoll]  # His own.
    lines: list[Line]

    @property
    def digest(self) -> int:
        return crc32(repr((self.rolls, [(line.text, line.detail) for line in self.lines])).encode())


@dataclass(frozen=True, slots=True)
class _Source:
    """An entry, or a call that is still waiting for someone else's dice."""

    number: int
    key: str
    standing: str = Standing.DONE
    author: str = ""
    command: str = ""
    continues: bool = False
    rerolls: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class _Told:
    """An event, with where it came from."""

    source: _Source
    stored: Stored


def latest_result(viewer: Viewer) -> ShownResult | None:
    exchanges = viewer.once("recent exchanges", partial(_recent_exchanges, viewer.campaign))
    drafts = drafts_for(viewer)
    # While a reroll waits for its dice, the results of the first attempt stand.
    calls = [_early_results(draft) for draft in drafts if not draft.attempt.get("rerolls")]
    latest: ShownResult | None = None
    for exchange in sorted(filter(None, [*exchanges, *calls]), key=_last_entry, reverse=True):
        if latest and latest.entry >= _last_entry(exchange):
            break
        if (result := _result(viewer, exchange)) and (latest is None or result.entry > latest.entry):
            latest = result
    return latest


def _last_entry(exchange: list[_Told]) -> int:
    return exchange[-1].source.number


def _early_results(draft: Draft) -> list[_Told]:
    """Those of a call. Anything else that waits for dice has not happened yet."""
    source = _Source(draft.after + 1, draft.key)
    return [_Told(source, Stored(e, 0, Standing.DONE)) for e in events_so_far(draft) if e.tallied]


@compiled
def _rows(campaign: int, *, count: int) -> QuerySet[Any, Any]:
    events = StoredEvent.objects.filter(campaign_id=campaign, secret=False)
    standing = events.exclude(entry__standing__in=TAKEN_BACK).order_by("-number")
    columns = [f"entry__{field.name}" for field in fields(_Source)]
    return standing.values_list("number", Cast("body", TextField()), few_rolls(), *columns)[:count]


def _recent_exchanges(campaign: Campaign) -> list[list[_Told]]:
    exchanges, is_all = _whole_exchanges(campaign, EVENTS_READ)
    if is_all or len(exchanges) >= FEWEST_EXCHANGES:
        return exchanges
    exchanges, _ = _whole_exchanges(campaign, MOST_EVENTS_READ)
    return exchanges[-FEWEST_EXCHANGES:]  # Any that are older have gone from the pages, and must not return.


def _whole_exchanges(campaign: Campaign, count: int) -> tuple[list[list[_Told]], bool]:
    """Those among the latest events, and whether that is the whole log.

    One that is cut short is left out, since a page takes a result that has changed for a new one.
    """
    told = [_read(*row) for row in _rows(campaign.pk, count=count)]
    is_all = len(told) < count
    return _exchanges([each for each in told if is_all or each.source != told[-1].source]), is_all


def _read(number: int, body: str, rolls: str, *entry: Any) -> _Told:
    source = _Source(*entry)
    return _Told(source, Stored(decode_event(body, rolls), number, source.standing))


def _exchanges(newest_first: list[_Told]) -> list[list[_Told]]:
    """Each command with the answers that followed it. A free roll in between is one of its own."""
    exchanges: list[list[_Told]] = []
    answered: list[_Told] = []  # Answers to a command that was not read go no further than this.
    for source, events in groupby(reversed(newest_first), attrgetter("source")):
        if source.continues:
            answered += events
            continue
        exchanges.append(list(events))
        if source.command in COMMANDS and COMMANDS[source.command].waits:
            answered = exchanges[-1]
    return exchanges


def _result(viewer: Viewer, exchange: list[_Told]) -> ShownResult | None:
    rolls: list[ShownRoll] = []
    shown: list[tuple[_Source, Line]] = []
    for told in _about_him(viewer, exchange):
        if line := redact(told.stored, viewer):
            made = [roll.request for roll in told.stored.event.rolls if not roll.request.secret]
            own = [roll for roll, ask in zip(line.rolls, made, strict=True) if _is_his(viewer, ask.who, told)]
            rolls += own
            if own or not (line.topic in NO_NEWS or line.tone in ("quiet", "heading")):
                shown.append((told.source, line))
    # He knows what he has just done, unless dice came into it.
    if not shown or (not rolls and exchange[0].source.author == viewer.author.name):
        return None
    rerolled = any(source.rerolls for source, _ in shown)
    action = 0 if rerolled else crc32(exchange[0].source.key.encode())
    lines = [line for _, line in shown]
    return ShownResult(shown[-1][0].number, action, rolls[-MOST_ROLLS:], lines[-MOST_LINES:])


def _is_his(viewer: Viewer, roller: int | None, told: _Told) -> bool:
    """A roll that is no character's is made by whoever asked for it."""
    return roller in viewer.characters if roller else told.source.author == viewer.author.name


def _about_him(viewer: Viewer, exchange: list[_Told]) -> Iterator[_Told]:
    """The events that name one of his characters, and then those that name whomever he acted on."""
    followed = set(viewer.characters)
    for told in exchange:
        event = told.stored.event
        if _named(event) & followed or any(_is_his(viewer, roll.request.who, told) for roll in event.rolls):
            yield told
        if event.actor in viewer.characters:
            followed |= _named(event)


def _named(event: Event) -> set[int]:
    """To be one of those who are called on is not yet a result."""
    others = [] if event.tallied else event.others
    return {id for id in (event.actor, event.target, *others) if id}

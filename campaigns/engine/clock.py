"""The campaign's one clock. Whatever has things that fall due registers a Timer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum
from heapq import heappop, heappush
from itertools import islice
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from campaigns.engine.characters import Character, CharacterRecord
from campaigns.engine.play import Play
from campaigns.engine.records import Record
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

R = TypeVar("R", bound=Record)

MOST_ROLLS = 10_000
TIMERS: Registry["Timer"] = Registry("timer", attrgetter("order"))


class Order(IntEnum):
    """What comes first within one moment."""

    POWERS = 0
    EFFECTS = 1
    BLEEDING = 2
    SICKNESS = 3
    PILLS = 4
    MUTATIONS = 5
    FLARES = 6
    DOSES = 7
    AIR = 8
    EXPOSURE = 9
    OTHER = 10


@dataclass(frozen=True, order=True, slots=True)
class Due:
    at: int
    what: str
    who: int | None = None
    ref: int = 0  # The timer's own handle on it; also the order among one character's dues.
    audience: Literal["all", "owner", "referee"] = "all"
    record: int = 0  # Where it is kept, if `ref` does not say.
    routine: bool = False  # Not worth announcing ahead of whatever follows it.


@dataclass(frozen=True)
class Timer:
    """`resolve` must leave the thing no longer due at that moment.

    Only a record that is `timed` can have something due.
    Resolving what is due for one character may change only what is due for him.
    """

    name: str
    order: Order
    dues: Callable[[State], Iterable[Due]]
    resolve: Callable[[Play, Due], None]
    # What the referee should confirm before he moves the clock to a moment, if anything.
    caution: Callable[[State, int], str] = lambda state, until: ""
    # Takes a moment's dues in place of `resolve`, so that people with real dice are all asked at once.
    together: Callable[[Play, list[Due]], None] | None = None
    personal: bool = True  # Whether its dues are for characters, rather than for the whole campaign.
    # Uses up whatever so many seconds use, just before the clock passes them. It may not move any due.
    elapse: Callable[[Play, int], None] | None = None

    def __post_init__(self) -> None:
        TIMERS.add(self.name, self)


def upcoming(state: State) -> list[Due]:
    """In the order in which they would be resolved."""
    return [slot.due for slot in sorted(_slots(state))]


def advance(play: Play, until: int, *, may_stop: bool = False, asking: str = "") -> list[str]:
    """Move the clock, resolving what falls due on the way. Returns the reasons if it stopped early.

    `asking` is the caller's own caution. It joins the timers', since agreeing to any agrees to all.
    """
    play.stops.clear()
    if may_stop:
        cautions = [asking, *(timer.caution(play, until) for timer in TIMERS.values())]
        if question := " ".join(filter(None, cautions)):
            play.confirm(question)
    if not play.anything_timed():
        play.world.clock = until
        return []
    with _moving(play) as agenda:
        return _run_to(play, agenda, until, may_stop)


def advance_through(play: Play, times: Iterable[int], look: Callable[[], None]) -> None:
    """One move of the clock, which pauses at each of the times for a `look` that changes nothing."""
    with _moving(play) as agenda:
        for until in times:
            _run_to(play, agenda, until, may_stop=False)
            look()


@contextmanager
def _moving(play: Play) -> Iterator["_Agenda"]:
    outer, play.moving_from = play.moving_from, play.now
    try:
        yield _Agenda(play)
    finally:
        play.moving_from = outer


def _run_to(play: Play, agenda: "_Agenda", until: int, may_stop: bool) -> list[str]:
    rolled = 0  # A result with no dice, such as a fire's fixed damage, counts as a roll.
    while (moment := agenda.next_moment()) is not None and moment <= until:
        if may_stop and rolled and rolled + agenda.count(moment) > MOST_ROLLS:
            return [f"one move makes {MOST_ROLLS:,} rolls at most"]
        _pass_to(play, moment)
        while agenda.next_moment() == moment:
            before = play.roll_count
            agenda.resolve_next()
            rolled += max(1, play.roll_count - before)
        if may_stop and play.stops and moment < until:
            return list(dict.fromkeys(play.stops))
    _pass_to(play, until)
    return []


def _pass_to(play: Play, moment: int) -> None:
    if seconds := moment - play.now:
        for timer in TIMERS.values():
            if timer.elapse:
                timer.elapse(play, seconds)
    play.world.clock = moment


class _Slot(NamedTuple):
    """A due's place in the queue."""

    at: int
    order: Order
    timer: str
    who: int
    ref: int
    due: Due


def _slots(state: State, *, only_personal: bool = False) -> list[_Slot]:
    now = state.now
    return [
        _Slot(max(due.at, now), timer.order, timer.name, due.who or 0, due.ref, due)
        for timer in TIMERS.values()
        if timer.personal or not only_personal
        for due in timer.dues(state)
    ]


class _SomeCharacters(State):
    """The campaign, listing no other characters and nothing that belongs to one."""

    def __init__(self, whole: State, theirs: list[Record]) -> None:
        super().__init__(whole.game, records=theirs)
        self.whole, self.records, self.moving_from = whole, whole.records, whole.moving_from

    def load(self, ids: Iterable[int]) -> None:
        self.whole.load(ids)

    def all(self, kind: type[R], *shelves: str, timed: bool = False) -> list[R]:
        if issubclass(kind, (Character, CharacterRecord)):
            return super().all(kind, *shelves, timed=timed)
        return self.whole.all(kind, *shelves, timed=timed)


class _Agenda:
    """What is due, soonest first. After each result it asks the timers again, about those whom it touched."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.owned: dict[int, list[Record]] = defaultdict(list)
        self.indexed = 0
        self.views: dict[frozenset[int], State] = {}
        self._ask_about_everyone()

    def next_moment(self) -> int | None:
        while self.queue and self.queue[0] not in self.standing[self.queue[0].who]:
            heappop(self.queue)
        return self.queue[0].at if self.queue else None

    def count(self, moment: int) -> int:
        slots = set()
        while self.next_moment() == moment:
            slots.add(heappop(self.queue))
        for slot in slots:
            heappush(self.queue, slot)
        return len(slots)

    def resolve_next(self) -> None:
        slots = [self._take()]
        timer = TIMERS[slots[0].timer]
        if timer.together:
            while self.next_moment() == slots[0].at and self.queue[0].timer == slots[0].timer:
                slots.append(self._take())
            timer.together(self.play, [slot.due for slot in slots])
        else:
            timer.resolve(self.play, slots[0].due)
        touched = frozenset(slot.who for slot in slots)
        if 0 in touched:
            self._ask_about_everyone()
        else:
            self._ask_about(touched)

    def _take(self) -> _Slot:
        slot = heappop(self.queue)
        self.standing[slot.who].remove(slot)
        return slot

    def _ask_about_everyone(self) -> None:
        self.queue = sorted(_slots(self.play))
        self.standing: dict[int, set[_Slot]] = defaultdict(set)
        for slot in self.queue:
            self.standing[slot.who].add(slot)

    def _ask_about(self, touched: frozenset[int]) -> None:
        before = {who: self.standing.pop(who) for who in touched}
        for slot in _slots(self._view_of(touched), only_personal=True):
            if slot.who in touched:
                self.standing[slot.who].add(slot)
                if slot not in before[slot.who]:
                    heappush(self.queue, slot)

    def _view_of(self, characters: frozenset[int]) -> State:
        records = self.play.records
        if len(records) > self.indexed:
            for record in islice(records.values(), self.indexed, None):
                if isinstance(record, Character):
                    self.owned[record.id].append(record)
                elif isinstance(record, CharacterRecord):
                    self.owned[record.character].append(record)
            self.indexed = len(records)
            self.views.clear()
        if characters not in self.views:
            theirs = [record for who in characters for record in self.owned[who]]
            self.views[characters] = _SomeCharacters(self.play, theirs)
        return self.views[characters]

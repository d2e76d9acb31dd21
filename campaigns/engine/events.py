"""Events: what happened, as data. They are worded only when shown."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from campaigns.engine.changes import Change
from campaigns.engine.dice import Roll
from campaigns.engine.options import Setting
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry

TOPICS = {
    "turn": "Turns and rounds",
    "attack": "Attacks and defence",
    "harm": "Harm and healing",
    "roll": "Other rolls",
    "effect": "Conditions",
    "gear": "Gear and money",
    "hazard": "Hazards",
    "clock": "The clock",
    "sheet": "Sheets and corrections",
    "note": "Notes",
    "table": "Set-up and undo",
}
EVENT_TYPES: Registry["EventType"] = Registry("kind of event")


@dataclass(frozen=True)
class EventType:
    """A kind of event, and how to tell it to each audience.

    The three texts are format strings over {actor}, {target}, {others} and the event's facts. A fact can be
    formatted as {n:signed}, {n:span}, {n:time}, {n:money} or with a noun to count, as in {n:wound}.
    A player gets only the facts named in the texts that he may read.
    """

    kind: str  # Part of the stored format.
    topic: str
    text: str  # For whoever sees the event.
    detail: str = ""  # The numbers of whom it is `about`: players get them for player characters only.
    aside: str = ""  # For referees.
    rule: str = ""  # "page#heading" in the rules reference.
    about: Literal["actor", "target"] = "actor"
    # "players" is their share of a secret event just before it, which the referee reads instead.
    audience: Literal["all", "owner", "players", "referee"] = "all"
    veiled_by: Setting[bool] | None = None  # While this is on, players get no detail.
    tone: Literal["", "quiet", "heading", "good", "bad"] = ""
    # An unbroken run of these about the same people becomes one event. The facts named here are added up,
    # those that end in "before" keep their first value, and the rest their last.
    sums: tuple[str, ...] = ()
    facts: type | None = None  # What its facts must fit, where a page reads them for more than their wording.
    rolled: bool = False  # A page counts on its having a roll.
    tallied: bool = False  # Part of a call for a roll. It is shown while the others' real dice are awaited.
    # The game time to show, for a heading that is told before the clock moves on to what it heads.
    dated: Callable[["Event"], int] | None = None

    def __post_init__(self) -> None:
        if self.topic not in TOPICS:
            raise ValueError(f"The event kind {self.kind} has an unknown topic, {self.topic!r}.")
        EVENT_TYPES.add(self.kind, self)


class CastSnapshot(Struct, omit_defaults=True):
    """A character as he stood when the event happened."""

    name: str
    npc: bool = False
    hidden: bool = False


class Event(Struct, kw_only=True):
    kind: str
    clock: int
    night: int
    round: int | None = None
    actor: int | None = None
    target: int | None = None
    others: list[int] = []
    cast: dict[int, CastSnapshot] = {}
    encounters: list[int] = []
    secret: bool = False
    facts: Json = {}
    rolls: list[Roll] = []
    changes: list[Change] = []

    @property
    def tallied(self) -> bool:
        return self.kind in EVENT_TYPES and EVENT_TYPES[self.kind].tallied


# Undo's own events. Players only see the lines that it strikes out.
UNDONE = EventType("undo", "table", "Undone: {title}.", audience="referee", tone="quiet")
REDONE = EventType("redo", "table", "Redone: {title}.", audience="referee", tone="quiet")
AMENDED = EventType("amend", "table", "Taken back to run again: {title}.", audience="referee", tone="quiet")

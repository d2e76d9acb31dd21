"""Events from their stored JSON. One that is damaged gives a stand-in, so that the rest still works."""

from collections.abc import Iterable
from typing import Any

import msgspec

from campaigns.engine.changes import Change
from campaigns.engine.dice import Roll
from campaigns.engine.events import Event

UNREADABLE = "unreadable"  # The stand-in's kind. No rule tells it, and it is never stored.
# What data of the wrong shape can raise. A database's own errors are not among them.
BAD_DATA = (
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
    msgspec.MsgspecError,
)


def read_event(body: Any, rolls: Any = (), changes: Iterable[Change] = ()) -> Event:
    """A stand-in keeps the changes, so that it can be undone."""
    try:
        event = msgspec.convert({**body, "rolls": rolls}, Event, str_keys=True)
    except BAD_DATA as error:
        event = _stand_in(error)
    event.changes = list(changes)
    return event


def decode_event(body: str, rolls: str = "[]") -> Event:
    """From the columns' text, which is faster."""
    try:
        event = msgspec.json.decode(body, type=Event)
        event.rolls = msgspec.json.decode(rolls, type=list[Roll])
    except BAD_DATA as error:
        return _stand_in(error)
    return event


def _stand_in(error: Exception) -> Event:
    return Event(kind=UNREADABLE, clock=0, night=0, secret=True, facts={"cause": str(error)})

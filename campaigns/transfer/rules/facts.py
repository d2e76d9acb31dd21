"""What an event's facts must be, for its kind to be worded and read."""

from typing import Any

import msgspec

from campaigns.calls.rules import FAILED, PASSED
from campaigns.engine.errors import Refused
from campaigns.engine.events import EVENT_TYPES, Event
from campaigns.engine.registry import Registry
from campaigns.log.decoding import BAD_DATA
from campaigns.log.wording import texts_and_facts

# By kind of event, the type of the facts that a page reads for more than their wording.
FACTS: Registry[Any] = Registry("type of facts")


def check_facts(event: Event) -> None:
    try:
        texts_and_facts(event)
        if dated := EVENT_TYPES[event.kind].dated:
            dated(event)
        if event.kind in FACTS:
            msgspec.convert(event.facts, FACTS[event.kind])
    except BAD_DATA as error:
        raise Refused(f"It cannot be read: {str(error)[:200]}.") from None
    if event.kind in (PASSED.kind, FAILED.kind) and not event.rolls:
        raise Refused("It has no roll.")
    if {event.actor, event.target, *event.others} - {None, *event.cast}:
        raise Refused("Someone who takes part is not in its cast.")

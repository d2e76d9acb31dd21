"""What an event's facts must be, for its kind to be worded and read."""

import msgspec

from campaigns.engine.decoding import BAD_DATA
from campaigns.engine.errors import Refused
from campaigns.engine.events import EVENT_TYPES, Event
from campaigns.engine.wording import texts_and_facts


def check_facts(event: Event) -> None:
    try:
        texts_and_facts(event)
        event_type = EVENT_TYPES[event.kind]
        if event_type.dated:
            event_type.dated(event)
        if event_type.facts:
            msgspec.convert(event.facts, event_type.facts)
    except BAD_DATA as error:
        raise Refused(f"It cannot be read: {str(error)[:200]}.") from None
    if event_type.rolled and not event.rolls:
        raise Refused("It has no roll.")
    if {event.actor, event.target, *event.others} - {None, *event.cast}:
        raise Refused("Someone who takes part is not in its cast.")

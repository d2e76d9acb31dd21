"""What players have seen of an NPC. Hiding him takes none of it back; undoing his reveal does."""

from collections.abc import Collection, Iterator
from functools import partial

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.engine.characters import Character
from campaigns.engine.decoding import decode_event
from campaigns.engine.events import EVENT_TYPES, CastSnapshot, Event
from campaigns.store.models import Mention, Standing
from campaigns.store.viewer import Viewer


def sighting_stands(viewer: Viewer, id: int, number: int) -> bool:
    """Whether an event that is off the undo stack, and had him in sight, may still name him.

    It may have followed a reveal that has been undone, and then he has not been in sight since.
    """
    character = viewer.state.find(Character, id)
    if character is None:
        return False
    return not character.unseen or number < viewer.once(("hidden at", id), partial(_hidden_at, viewer, id))


def last_seen_as(viewer: Viewer, ids: Collection[int]) -> dict[int, str]:
    """The names under which the players' log last shows these characters, if it shows them at all."""
    return _last_names(_mentions(viewer).filter(record__in=ids)) if ids else {}


def others_seen_in(viewer: Viewer, encounter: int, known: Collection[int]) -> dict[int, str]:
    """Whom else the players' log of an encounter names: those who have since left it or been hidden."""
    mentions = _mentions(viewer).filter(event__mentions__record=encounter)
    return _last_names(mentions.exclude(record__in=[encounter, *known]))


def _hidden_at(viewer: Viewer, id: int) -> int:
    """The number of the event that took him out of sight, or 0 if he has never been in it."""
    hiding = 0
    for number, _, _, snapshot in _snapshots(_mentions(viewer).filter(record=id)):
        if not snapshot.hidden:
            return hiding or number
        hiding = number
    return 0


def _last_names(mentions: QuerySet[Mention]) -> dict[int, str]:
    names: dict[int, str] = {}
    for _, id, event, snapshot in _snapshots(mentions.filter(event__secret=False)):
        event_type = EVENT_TYPES.get(event.kind)
        if event_type and event_type.audience in ("all", "players") and not snapshot.hidden:
            names.setdefault(id, snapshot.name)
    return names


def _mentions(viewer: Viewer) -> QuerySet[Mention]:
    return Mention.objects.filter(campaign=viewer.campaign, event__entry__standing=Standing.DONE)


def _snapshots(mentions: QuerySet[Mention]) -> Iterator[tuple[int, int, Event, CastSnapshot]]:
    """Newest first: an event's number, a character's id, the event, and how he stood in it."""
    columns = ("event__number", "record", Cast("event__body", TextField()))
    for number, id, body in mentions.order_by("-event_id").values_list(*columns):
        event = decode_event(body)
        if id in event.cast:
            yield number, id, event, event.cast[id]

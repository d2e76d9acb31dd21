"""Carrying on when something stored cannot be read, so that one bad row takes no page down."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import msgspec
from django.db import Error as DatabaseError

from campaigns.engine.changes import fold
from campaigns.engine.records import Json, Record, decode, decode_text
from campaigns.store.models import StoredEvent

logger = logging.getLogger(__name__)


def read_record(campaign: int, id: int, text: str) -> Record | None:
    """A row that cannot be read is rebuilt from the log. The next change to its record saves it sound."""
    try:
        return decode_text(text)
    except (msgspec.DecodeError, KeyError):
        data = _from_the_log(campaign, id, text)
        return decode(data) if data else None


@lru_cache(maxsize=100)
def _from_the_log(campaign: int, id: int, damaged: str) -> Json | None:
    """This reads the whole log, so it is remembered for as long as the row stays as it is."""
    logger.error("Record %s of campaign %s cannot be read, and is being rebuilt from the log.", id, campaign)
    logged = StoredEvent.objects.filter(campaign_id=campaign).order_by("number")
    with contained(f"Record {id} of campaign {campaign}"):
        changes = logged.values_list("changes", flat=True).iterator()
        data = fold(change for event in changes for change in event if change["id"] == id)[id]
        decode(data)
        return data
    return None


@contextmanager
def contained(what: str) -> Iterator[None]:
    """Log a failure and go on after the block. Trouble with the database itself is still raised."""
    try:
        yield
    except DatabaseError:
        raise
    except Exception:
        logger.exception("%s cannot be shown.", what)

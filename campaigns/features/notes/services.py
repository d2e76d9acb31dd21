from typing import Any

from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.errors import Stale
from campaigns.features.notes.models import Note
from campaigns.store.campaigns import revising
from campaigns.store.models import Campaign


@compiled
def _text(campaign: int, subject: int, *, secret: bool) -> QuerySet[Any, Any]:
    return Note.objects.filter(campaign_id=campaign, subject=subject, secret=secret).values_list("text")


def read_note(campaign: Campaign, subject: int, *, secret: bool) -> str:
    return "".join(text for (text,) in _text(campaign.pk, subject, secret=secret))


def write_note(campaign: Campaign, subject: int, text: str, *, secret: bool, seen: str | None = None) -> None:
    """`seen` is the text that the author started from. Another's edit since then is never overwritten."""
    with revising(campaign):
        if seen is not None and (now := read_note(campaign, subject, secret=secret)) not in (seen, text):
            raise Stale(
                f"Someone has changed these notes meanwhile. Save again to replace their text: “{now}”",
                "text",
            )
        Note.objects.update_or_create(
            campaign=campaign, subject=subject, secret=secret, defaults={"text": text}
        )

from django.utils import timezone

from campaigns.engine.errors import NotAllowed, Stale, Unconfirmed
from campaigns.engine.records import Json
from campaigns.features.journal.models import JournalEntry
from campaigns.features.journal.selectors import may_edit
from campaigns.store.campaigns import revising
from campaigns.store.viewer import Viewer


def write_entry(
    viewer: Viewer, title: str, text: str, *, secret: bool = False, key: str = "", confirmed: bool = False
) -> JournalEntry:
    """The same `key` again updates the entry that it made, and asks first if that would lose or reveal."""
    with revising(viewer.campaign) as campaign:
        entry = campaign.journal.filter(key=key, owner=viewer.member).first() if key else None
        if entry is None:
            entry = JournalEntry(campaign=campaign, author=viewer.author.name, owner=viewer.member, key=key)
        elif not may_edit(viewer, entry):
            raise NotAllowed("That was saved already, and now only the referee can change it.")
        elif not confirmed and (entry.title != title or entry.text not in text or entry.secret > secret):
            raise Unconfirmed(
                f"Your first try was saved, as “{entry.title}”, and this differs. Replace it with this?"
            )
        entry.title, entry.text, entry.secret, entry.archived = title, text, secret, False
        entry.updated_at = timezone.now()
        entry.save()
        return entry


def edit_entry(viewer: Viewer, pk: int, edits: Json, seen: Json | None = None) -> None:
    """`seen` is what the editor started from. Another's edit of the same field is never overwritten."""
    with revising(viewer.campaign) as campaign:
        entry = campaign.journal.get(pk=pk)
        if not may_edit(viewer, entry):
            raise NotAllowed("Only its author or the referee can change an entry.")
        for name, value in edits.items():
            if seen is not None and (now := getattr(entry, name)) not in (seen.get(name), value):
                raise Stale(
                    f"Someone has changed this meanwhile. Save again to replace what they wrote: “{now}”",
                    name,
                )
            setattr(entry, name, value)
        if edits.keys() & {"title", "text"}:
            entry.updated_at = timezone.now()
        entry.save()

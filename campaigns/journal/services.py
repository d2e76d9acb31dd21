from django.utils import timezone

from campaigns.engine.errors import NotAllowed, Stale
from campaigns.engine.records import Json
from campaigns.journal.models import JournalEntry
from campaigns.journal.selectors import may_edit
from campaigns.log.store import revising
from campaigns.people.viewer import Viewer


def write_entry(
    viewer: Viewer, title: str, text: str, *, secret: bool = False, key: str = ""
) -> JournalEntry:
    """The same `key` again gives the entry that it made the first time."""
    with revising(viewer.campaign) as campaign:
        if key and (made := campaign.journal.filter(key=key, owner=viewer.member).first()):
            return made
        return campaign.journal.create(
            title=title, text=text, secret=secret, author=viewer.author.name, owner=viewer.member, key=key
        )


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

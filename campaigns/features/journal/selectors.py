"""The journal, as one viewer may see it."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet
from django.utils.safestring import SafeString

from campaigns.engine.errors import Missing
from campaigns.features.journal.models import JournalEntry
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.markdown import to_html


@dataclass(slots=True)
class ShownEntry:
    pk: int
    title: str
    text: str
    secret: bool
    archived: bool
    author: str
    created_at: datetime
    updated_at: datetime
    editable: bool

    @property
    def html(self) -> SafeString:
        return to_html(self.text)


def may_edit(viewer: Viewer, entry: JournalEntry) -> bool:
    own = viewer.member is not None and entry.owner_id == viewer.member.pk
    return viewer.referee or (own and not entry.secret)


@redact.register
def _entry(entry: JournalEntry, viewer: Viewer) -> ShownEntry | None:
    editable = may_edit(viewer, entry)
    if viewer.linked is not None or ((entry.secret or entry.archived) and not editable):
        return None
    return ShownEntry(
        pk=entry.pk,
        title=entry.title,
        text=entry.text,
        secret=entry.secret,
        archived=entry.archived,
        author=entry.author,
        created_at=entry.created_at,
        updated_at=entry.updated_at,
        editable=editable,
    )


def entries(viewer: Viewer, *, archived: bool = False) -> QuerySet[JournalEntry]:
    """Newest first. Secrets are left out here too, so that no count or gap in a page betrays one."""
    rows = viewer.campaign.journal.filter(archived=archived)
    if viewer.referee:
        return rows
    return rows.filter(secret=False, owner=viewer.member) if archived else rows.filter(secret=False)


def find_entry(viewer: Viewer, pk: int | None) -> ShownEntry:
    entry = viewer.campaign.journal.filter(pk=pk or 0).first()
    shown: ShownEntry | None = redact(entry, viewer) if entry else None
    if shown is None:
        raise Missing("There is no such entry in the journal.")
    return shown

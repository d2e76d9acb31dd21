"""The journal, as one viewer may see it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from campaigns.common.queries import compiled
from campaigns.engine.errors import Missing
from campaigns.features.journal.models import Illustration, JournalEntry
from campaigns.pictures.models import Picture
from campaigns.pictures.selectors import SHOWN_BY, ShownPicture, shown_picture
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact


@dataclass(slots=True)
class ShownIllustration:
    picture: ShownPicture
    caption: str


@dataclass(slots=True)
class ShownEntry:
    pk: int
    title: str
    text: str
    pictures: list[ShownIllustration]
    secret: bool
    archived: bool
    handout: bool  # It was a secret until it was shown.
    on_screens: bool
    author: str
    date: datetime
    editable: bool


def may_edit(viewer: Viewer, entry: JournalEntry) -> bool:
    own = viewer.member is not None and entry.owner_id == viewer.member.pk
    return viewer.referee or (own and not entry.secret)


def _may_read(viewer: Viewer, entry: JournalEntry) -> bool:
    """A sheet's link shows no entry, and the shared screen only the one that is put on it."""
    if viewer.member is None and (viewer.linked is not None or not entry.on_screens):
        return False
    return may_edit(viewer, entry) or not (entry.secret or entry.archived)


@redact.register
def _entry(entry: JournalEntry, viewer: Viewer) -> ShownEntry | None:
    if not _may_read(viewer, entry):
        return None
    illustrations = viewer.remember("illustrations", lambda: _illustrations(viewer)).get(entry.pk, [])
    return ShownEntry(
        pk=entry.pk,
        title=entry.title,
        text=entry.text,
        pictures=[ShownIllustration(shown_picture(viewer, i.picture), i.caption) for i in illustrations],
        secret=entry.secret,
        archived=entry.archived,
        handout=entry.shown_at is not None,
        on_screens=entry.on_screens,
        author=entry.author,
        date=entry.shown_at or entry.created_at,
        editable=may_edit(viewer, entry),
    )


def _illustrations(viewer: Viewer) -> dict[int, list[Illustration]]:
    """By entry."""
    found = defaultdict(list)
    rows = Illustration.objects.filter(picture__campaign=viewer.campaign, removed=False)
    for row in rows.select_related("picture"):
        found[row.entry_id].append(row)
    return dict(found)


def _shown_in_an_entry(viewer: Viewer, picture: Picture) -> bool:
    uses = picture.illustrations.select_related("entry")
    return any((may_edit if use.removed else _may_read)(viewer, use.entry) for use in uses)


SHOWN_BY.add("illustration", _shown_in_an_entry)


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


@compiled
def _last_shown(campaign: int) -> QuerySet[JournalEntry]:
    return JournalEntry.objects.filter(campaign_id=campaign, on_screens_since__isnull=False).order_by()


def on_screens(viewer: Viewer) -> JournalEntry | None:
    """Every page asks."""
    rows = viewer.once("last shown", lambda: _last_shown(viewer.campaign.pk))
    return next((entry for entry in rows if entry.on_screens), None)


def has_dismissed(viewer: Viewer, entry: JournalEntry) -> bool:
    members = viewer.once("dismissed by", lambda: set(entry.dismissed_by.values_list("pk", flat=True)))
    return viewer.member is not None and viewer.member.pk in members

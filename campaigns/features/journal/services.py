from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from campaigns.engine.errors import Missing, NotAllowed, Overwriting, Refused, Unconfirmed
from campaigns.engine.records import Json
from campaigns.features.journal.models import MOST_PICTURES, Illustration, JournalEntry
from campaigns.features.journal.selectors import may_edit
from campaigns.pictures.encoding import Encoded
from campaigns.pictures.models import Picture
from campaigns.pictures.services import delete_unused, save_picture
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
        _save(entry)
        return entry


def _save(entry: JournalEntry) -> None:
    """What the players may no longer read leaves their screens at once."""
    if entry.secret:
        entry.shown_at = None
    if entry.secret or entry.archived:
        entry.on_screens_since = None
    entry.save()


@contextmanager
def changing(viewer: Viewer, pk: int) -> Iterator[JournalEntry]:
    """The entry as it now is, under the campaign's lock. It is saved afterwards."""
    with revising(viewer.campaign) as campaign:
        entry = campaign.journal.filter(pk=pk).first()
        if entry is None:
            raise Missing("There is no such entry in the journal.")
        if not may_edit(viewer, entry):
            raise NotAllowed("Only its author or the referee can change an entry.")
        yield entry
        _save(entry)


def edit_entry(viewer: Viewer, pk: int, edits: Json, seen: Json | None = None) -> None:
    """`seen` is what the editor started from. Another's edit of the same field is never overwritten."""
    with changing(viewer, pk) as entry:
        for name, value in edits.items():
            if seen is not None and (now := getattr(entry, name)) not in (seen.get(name), value):
                raise Overwriting(now, name)
            setattr(entry, name, value)
        if edits.keys() & {"title", "text"}:
            entry.updated_at = timezone.now()


def add_picture(viewer: Viewer, pk: int, picture: Encoded | Picture, caption: str = "") -> None:
    """One that the entry has already is not added twice, and one that was removed comes back."""
    with changing(viewer, pk) as entry:
        if isinstance(picture, Encoded):
            picture = save_picture(viewer.campaign, picture)
        entry.illustrations.update_or_create(
            picture=picture, defaults={"removed": False}, create_defaults={"caption": caption}
        )


def edit_picture(viewer: Viewer, illustration: Illustration, **values: object) -> None:
    with changing(viewer, illustration.entry_id) as entry:
        entry.illustrations.filter(pk=illustration.pk).update(**values)


def discard_picture(viewer: Viewer, illustration: Illustration) -> None:
    """Delete one that was removed for good, unless someone has put it back meanwhile."""
    with changing(viewer, illustration.entry_id) as entry:
        entry.illustrations.filter(pk=illustration.pk, removed=True).delete()
        delete_unused(viewer.campaign)


def require_room(pk: int) -> None:
    """For the end of a transaction that may have both added and removed some."""
    if Illustration.objects.filter(entry=pk, removed=False).count() > MOST_PICTURES:
        advice = "Remove some, or start another entry."
        raise Refused(f"An entry shows {MOST_PICTURES} pictures at most. {advice}", "upload")

"""Show to the table: an entry goes on every screen, and stays in the players' journal."""

from django.utils import timezone

from campaigns.engine.errors import Refused
from campaigns.features.journal.selectors import on_screens
from campaigns.features.journal.services import changing
from campaigns.store.campaigns import revising
from campaigns.store.viewer import Viewer


def show_entry(viewer: Viewer, pk: int) -> None:
    """It takes the place of whatever is on the screens, and comes back for those who had dismissed it."""
    with changing(viewer, pk) as entry:
        if entry.archived:
            raise Refused("That entry is deleted. Restore it first.")
        viewer.campaign.journal.exclude(on_screens_since=None).update(on_screens_since=None)
        entry.on_screens_since = timezone.now()
        if entry.secret or entry.shown_at:
            entry.secret, entry.shown_at = False, entry.on_screens_since
        entry.dismissed_by.clear()


def take_off_screens(viewer: Viewer, pk: int) -> None:
    with changing(viewer, pk) as entry:
        entry.on_screens_since = None


def take_back(viewer: Viewer, pk: int) -> None:
    """Make a handout the secret that it was."""
    with changing(viewer, pk) as entry:
        if not (entry.shown_at or entry.secret):
            raise Refused("That entry was no secret before it was shown. Edit it to make it one.")
        entry.secret = True


def dismiss(viewer: Viewer, showing: int) -> None:
    """Take one showing off this member's screens. Any later one stays."""
    assert viewer.member
    with revising(viewer.campaign):
        if (entry := on_screens(viewer)) and entry.showing == showing:
            entry.dismissed_by.add(viewer.member)

"""Show to the table: an entry goes on every screen, and stays in the players' journal."""

from django.utils import timezone

from campaigns.engine.errors import Refused
from campaigns.features.journal.services import changing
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

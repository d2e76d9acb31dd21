"""What the commands that save characters share."""

from collections.abc import Iterator
from contextlib import contextmanager

from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.store.models import Campaign, Role
from campaigns.store.viewer import Viewer

PLACES = {"library": "in the NPC library", "npc": "an NPC", "pc": "a player character"}


def first_referee(campaign: Campaign) -> Viewer:
    """The log needs an author."""
    return Viewer.of(campaign.memberships.filter(role=Role.REFEREE).earliest("pk"))


@contextmanager
def unasked() -> Iterator[None]:
    """A script cannot be asked whether to drop undone actions, so it is refused."""
    try:
        yield
    except Unconfirmed as question:
        raise Refused(f"{question.message} First redo them, or choose “Play on from here”.") from None

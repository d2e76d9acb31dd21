"""What pages list of solar flares."""

from hazards.core.selectors import Lists
from hazards.flares.rules.state import Flare
from hazards.flares.secrets import Outlook, ShownFlare


def coming_flares(lists: Lists) -> list[ShownFlare]:
    """Those that are not over."""
    flares = lists.viewer.state.all(Flare, timed=True)
    return [shown for flare in flares if (shown := lists.one(Outlook(flare), "A solar flare"))]

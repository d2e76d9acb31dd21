from campaigns.engine.encounters import Encounter
from campaigns.store.names import named
from campaigns.store.viewer import Viewer
from campaigns.web.listing import Listing


def encounters(viewer: Viewer, status: str, *, archived: bool = False, words: str = "") -> Listing:
    """Newest first."""
    rows = viewer.campaign.records.filter(family=Encounter.family, shelf=status, archived=archived)
    if not viewer.referee:
        rows = rows.none() if status == "prepared" else rows.filter(data__secret=False)
    return Listing(viewer, named(rows, words).order_by("-number"))

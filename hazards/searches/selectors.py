"""What pages list of searches."""

from campaigns.store.viewer import Viewer
from campaigns.web.listing import Listing
from hazards.searches.rules.state import Search


def searches(viewer: Viewer, scene: int | None = None) -> Listing:
    """Newest first. The query leaves out the unrevealed, so that not even a page count shows them."""
    rows = viewer.campaign.records.filter(family=Search.family)
    if scene is not None:
        rows = rows.filter(data__scene=scene)
    if not viewer.referee:
        rows = rows.filter(data__revealed=True)
    return Listing(viewer, rows.order_by("-number"))

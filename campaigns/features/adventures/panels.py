from campaigns.engine.records import Json, Record
from campaigns.features.adventures.contents import scenes_holding
from campaigns.features.adventures.selectors import in_hand
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel

MOST_SHOWN = 2


@panel("campaigns/adventures/_next.html", "home", "table", order=5)
def next_scenes(viewer: Viewer, subject: None) -> Json | None:
    """Of the adventures under way or, if none is, of the first to come."""
    unfinished = [outline for outline in in_hand(viewer) if outline.next]
    shown = [outline for outline in unfinished if outline.done][:MOST_SHOWN] or unfinished[:1]
    return {"outlines": shown} if shown else None


@panel("campaigns/adventures/_back.html", "encounter", order=1)
def way_back(viewer: Viewer, subject: Record) -> Json | None:
    holding = scenes_holding(viewer, subject.id)
    return {"holding": holding[:MOST_SHOWN]} if holding else None

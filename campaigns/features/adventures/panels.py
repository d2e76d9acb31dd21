from campaigns.engine.records import Json, Record
from campaigns.features.adventures.selectors import in_hand, scenes_holding
from campaigns.features.calls.panels import results
from campaigns.features.reminders.panels import ringing
from campaigns.store.viewer import Viewer
from campaigns.web.panels import Slot, panel

MOST_SHOWN = 2

Slot("above_encounter")  # On the page of any but a running fight, which has no room to spare.
Slot("scene")  # Above its texts, with no subject.

panel("campaigns/reminders/_ringing.html", "scene", order=5)(ringing)
panel("campaigns/calls/_results.html", "scene", order=10)(results)


@panel("campaigns/adventures/_next.html", "home", "table", order=5)
def next_scenes(viewer: Viewer, subject: None) -> Json | None:
    """Of the adventures under way or, if none is, of the first to come."""
    unfinished = [outline for outline in in_hand(viewer) if outline.next]
    shown = [outline for outline in unfinished if outline.done][:MOST_SHOWN] or unfinished[:1]
    return {"outlines": shown} if shown else None


@panel("campaigns/adventures/_back.html", "above_encounter")
@panel("campaigns/adventures/_back_button.html", "fight_header", order=1)
def way_back(viewer: Viewer, subject: Record) -> Json | None:
    holding = scenes_holding(viewer, subject.id)
    return {"holding": holding[:MOST_SHOWN]} if holding else None

from campaigns.engine.records import Json
from campaigns.features.calls.selectors import current_call
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/calls/_results.html", "home", "table", "fight", "tv", order=10)
def results(viewer: Viewer, subject: object) -> Json | None:
    call = current_call(viewer)
    return {"call": call} if call else None

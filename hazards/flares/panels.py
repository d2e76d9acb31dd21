"""A flare's countdown, on other pages."""

from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from hazards.core.selectors import Lists
from hazards.flares.selectors import coming_flares


@panel("hazards/_countdowns.html", "home", "table", "tv", "fight", "clock", order=15)
def countdowns(viewer: Viewer, subject: object) -> Json | None:
    lists = Lists(viewer)
    flares = [flare for flare in coming_flares(lists) if flare.public]
    return {"flares": flares, "broken": lists.broken} if flares or lists.broken else None

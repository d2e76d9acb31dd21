"""The ways in to a forecast, shown only where a hazard lies ahead."""

from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.links import link
from campaigns.web.panels import Slot, panel
from hazards.forecasts.selectors import at_risk, npcs_at_risk, party_of

Slot("forecast_button")


@panel("hazards/forecasts/_button.html", "forecast_button")
def button(viewer: Viewer, subject: None) -> Json | None:
    if viewer.member is None:
        return None
    if any(at_risk(viewer, party_of(viewer))):
        return {"url": link(viewer, "forecast")}
    npcs = npcs_at_risk(viewer)
    return {"url": link(viewer, "forecast", npcs[0].id)} if npcs else None


@panel("hazards/forecasts/_sheet.html", "sheet_health", order=5)
def sheet(viewer: Viewer, character: Character) -> Json | None:
    situation = next(at_risk(viewer, [character]), None) if viewer.member else None
    return (
        {"url": link(viewer, "forecast", character.id), "dangers": situation.dangers} if situation else None
    )

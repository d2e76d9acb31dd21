"""The ways in to a forecast, shown only where a hazard lies ahead."""

from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.links import link
from campaigns.web.panels import Slot, panel
from hazards.forecasts.selectors import at_risk, npcs_at_risk, party_of

Slot("forecast_button")  # About a character's id, or with no subject the party.


@panel("hazards/forecasts/_button.html", "forecast_button")
def button(viewer: Viewer, id: int | None) -> Json | None:
    if viewer.member is None:
        return None
    if id is not None:
        situation = next(at_risk(viewer, viewer.state.many(Character, [id])), None)
        return {"url": link(viewer, "forecast", id), "name": situation.character.name} if situation else None
    if any(at_risk(viewer, party_of(viewer))):
        return {"url": link(viewer, "forecast"), "name": ""}
    npcs = npcs_at_risk(viewer)
    return {"url": link(viewer, "forecast", npcs[0].id), "name": ""} if npcs else None


@panel("hazards/forecasts/_sheet.html", "sheet_health", order=5)
def sheet(viewer: Viewer, character: Character) -> Json | None:
    situation = next(at_risk(viewer, [character]), None) if viewer.member else None
    return (
        {"url": link(viewer, "forecast", character.id), "dangers": situation.dangers} if situation else None
    )

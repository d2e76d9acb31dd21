from campaigns.engine.encounters import Encounter
from campaigns.engine.gametime import span
from campaigns.engine.records import Json
from campaigns.features.downtime.rules import just_ended
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/downtime/_after.html", "home", "table", "clock", "encounter", order=8)
def after_downtime(viewer: Viewer, encounter: Encounter | None) -> Json | None:
    """Each game lists its own healing, in the `after_downtime` slot."""
    if not viewer.referee or (encounter and encounter.status != "ended"):
        return None
    downtime = just_ended(viewer.state)
    if downtime is None:
        return None
    party = viewer.state.living_party()
    return {
        "rested": party,
        "passed": span(downtime.reached - downtime.began),
        "left": span(downtime.until - downtime.reached) if downtime.until > downtime.reached else "",
        "now": downtime.reached,
        "tired": [character for character in party if character.fatigue],
        "hurt": any(character.wounds or not character.up for character in party),
    }

"""What the environment adds to other pages."""

from campaigns.characters.views import InventoryRow
from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.gametime import MINUTE, span
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.panels import panel
from hazards.environment.rules.protection import air_supplies
from hazards.environment.rules.state import exposed
from hazards.environment.rules.suits import holed_suit
from hazards.environment.secrets import Weariness
from hazards.environment.selectors import situation_of, situations

MOST_ALERTS = 3


def _is_exposed(viewer: Viewer, character: Character) -> bool:
    return any(each.id == character.id for each, _ in exposed(viewer.state))


@panel("hazards/environment/_brief.html", "under_conditions", "fighter_top", order=10)
def at_a_glance(viewer: Viewer, character: Character) -> Json | None:
    urgent = _is_exposed(viewer, character) and situation_of(viewer, character)
    return {"situation": urgent} if urgent else None


@panel("hazards/environment/_card.html", "sheet_health", order=10)
def in_full(viewer: Viewer, character: Character) -> Json | None:
    suited = character.active and (air_supplies(character) or holed_suit(character))
    situation = (suited or _is_exposed(viewer, character)) and situation_of(viewer, character)
    return {"situation": situation, "on_sheet": True} if situation else None


@panel("hazards/environment/_fatigue.html", "sheet_health", order=5)
def fatigue(viewer: Viewer, character: Character) -> Json | None:
    levels = character.fatigue and redact(Weariness(character), viewer)
    return {"who": character.id, "levels": levels} if levels else None


@panel("hazards/environment/_danger.html", "fight_alerts", order=10)
def in_danger(viewer: Viewer, fight: Encounter) -> Json | None:
    """The first few whom the fight's next rounds can hurt. The list below has the rest."""
    soon = viewer.state.now + MINUTE
    found = [each for each in situations(viewer, fight.members) if each.at is not None and each.at <= soon]
    found.sort(key=lambda each: not each.leaking)
    return {"situations": found[:MOST_ALERTS]} if found else None


@panel("hazards/environment/_list.html", "fight", "aftermath", order=10)
def among_the_fighters(viewer: Viewer, encounter: Encounter) -> Json | None:
    return {"situations": found} if (found := situations(viewer, encounter.members)) else None


@panel("hazards/environment/_list.html", "table", order=10)
def between_fights(viewer: Viewer, subject: None) -> Json | None:
    return {"situations": found} if (found := situations(viewer)) else None


@panel("hazards/environment/_item.html", "item", order=40)
def air_in_an_item(viewer: Viewer, row: InventoryRow) -> Json | None:
    item = row.item
    if not item.gear.full_air:
        return None
    return {"air": span(item.air_left) if item.air_left else "", "holed": item.holed and item.gear.sealed}

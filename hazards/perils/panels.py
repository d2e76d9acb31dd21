"""What gravity, fire and poison add to other pages."""

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from hazards.perils.rules.gravity import gravity_words
from hazards.perils.selectors import company, troubles_of


@panel("hazards/perils/_troubles.html", "fighter_top", order=20)
def his_troubles(viewer: Viewer, character: Character) -> Json | None:
    troubles = troubles_of(viewer, character)
    return {"troubles": troubles} if troubles else None


@panel("hazards/perils/_troubles.html", "under_conditions", order=20)
def troubles_on_a_sheet(viewer: Viewer, character: Character) -> Json | None:
    """His own and, since a phone shows only this page, whatever is about to burn or kill a friend."""
    troubles = troubles_of(viewer, character)
    if not viewer.referee and character.up and character.in_play:
        friends = [each for each in company(viewer.state, character)[1:] if not each.npc]
        troubles += [t for friend in friends for t in troubles_of(viewer, friend) if t.dire]
    return {"troubles": troubles, "own": character.id} if troubles else None


@panel("hazards/perils/_gravity.html", "fight_header")
def own_gravity(viewer: Viewer, fight: Encounter) -> Json | None:
    return {"gravity": gravity_words(fight.gravity)} if fight.gravity else None

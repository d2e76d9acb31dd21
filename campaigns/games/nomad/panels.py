from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad
from campaigns.people.viewer import Viewer
from campaigns.web.frame import panel


@panel("build", "campaigns/games/nomad/_sheet.html")
def build(viewer: Viewer, character: Character) -> Json | None:
    if not isinstance(character, Nomad):
        return None
    return {"skills": [(skill, character.skill(skill)) for skill in SKILLS]}

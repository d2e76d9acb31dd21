from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel


@panel("campaigns/games/nomad/_sheet.html", "build")
def build(viewer: Viewer, character: Character) -> Json | None:
    if not isinstance(character, Nomad):
        return None
    return {"skills": [(skill, character.skill(skill)) for skill in SKILLS]}


@panel("campaigns/games/nomad/_treatment.html", "after_downtime")
def treatment(viewer: Viewer, party: list[Character]) -> Json | None:
    nomads = [character for character in party if isinstance(character, Nomad)]
    if not nomads:
        return None
    return {
        "patients": [nomad for nomad in nomads if nomad.wounds or not nomad.up],
        "medic": max((nomad for nomad in nomads if nomad.up), key=lambda n: n.knowledge, default=None),
    }

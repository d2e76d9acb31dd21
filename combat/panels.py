from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json
from campaigns.people.viewer import Viewer
from campaigns.web.frame import panel


@panel("fighter_menu", "combat/_fighter_menu.html")
def fighter_menu(viewer: Viewer, character: Character) -> Json | None:
    fight = viewer.state.fight
    if not viewer.referee or fight is None or character.id not in fight.members:
        return None
    position = fight.members.index(character.id) + 1
    later = position + 1 if position < len(fight.members) else 0
    return {"fight_id": fight.id, "who": character.id, "earlier": position - 1, "later": later}

import json

from campaigns.characters.rules.state import Character
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import purse
from campaigns.games.savage.rules.healing import mends_at, rolls_due
from campaigns.games.savage.rules.sheet import LACKING, Savage
from campaigns.people.viewer import Viewer
from campaigns.statblocks.rules.block import ATTRIBUTES
from campaigns.web.frame import panel


@panel("build", "campaigns/games/savage/_sheet.html")
def build(viewer: Viewer, character: Character) -> Json | None:
    if not isinstance(character, Savage):
        return None
    state, mends = viewer.state, mends_at(character)
    attributes = []
    for name in ATTRIBUTES:
        now, usual = str(character.die(name) or LACKING), getattr(character, name.lower())
        attributes.append((name, now, usual if usual != now else ""))
    skills = [(name, die, "") for name, die in character.skills.items()]
    return {
        "trait_rows": [
            [(name, *dice, json.dumps({"who": character.id, "trait": name})) for name, *dice in traits]
            for traits in (attributes, skills)
        ],
        "has_benny": purse(state, character),
        "healing_due": rolls_due(state, character),
        "mends": "" if mends is None or character.role == "library" else state.when(mends),
    }

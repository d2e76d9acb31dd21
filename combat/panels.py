from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.panels import panel
from combat.rules.fights import Fight, rules_of


@panel("combat/_fighter_menu.html", "fighter_order")
def fighter_menu(viewer: Viewer, character: Character) -> Json | None:
    fight = viewer.state.fight
    if not viewer.referee or fight is None or character.id not in fight.members:
        return None
    position = fight.members.index(character.id) + 1
    later = position + 1 if position < len(fight.members) else 0
    return {"fight_id": fight.id, "who": character.id, "earlier": position - 1, "later": later}


def _own_turn(viewer: Viewer) -> Json | None:
    state = viewer.state
    fight = state.fight if viewer.member and not viewer.referee else None
    if not isinstance(fight, Fight):
        return None
    mine = [id for id in rules_of(state).acting(fight) if id in viewer.characters]
    return {"name": state.get(Character, mine[0]).name, "turn": fight.turn_key} if mine else None


@panel("combat/_your_turn.html", "dock")
def your_turn(viewer: Viewer, subject: None) -> Json | None:
    """A player who is reading another page should not keep the table waiting."""
    return None if viewer.state.world.prompts else _own_turn(viewer)


@panel("campaigns/web/_turn_cue.html", "cues")
def turn_cue(viewer: Viewer, subject: None) -> Json | None:
    return _own_turn(viewer)

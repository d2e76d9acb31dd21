from campaigns.engine.characters import Character
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.frame import inline_form
from combat.board import FIGHT_PAGES, Board, FightPages
from combat.rules.fights import Fight


class DuelPages(FightPages):
    turn_template = "combat/nomad/_turn.html"

    def badge(self, viewer: Viewer, fight: Fight, character: Character) -> str:
        initiative = fight.fighters[character.id].initiative
        return "" if initiative is None else str(initiative)

    def turn_context(self, viewer: Viewer, fight: Fight, board: Board) -> Json:
        actor = board.acting and board.acting.sheet
        if not actor or not actor.up:
            return {}
        return {
            "attack": inline_form(viewer, "attack", f"turn{fight.turn_key}", who=actor.id),
            "spare_weapons": actor.spare_weapons,
            "acted": fight.fighters[actor.id].actions,
        }


FIGHT_PAGES.add("nomad", DuelPages())

"""The Adventure Edition's Free Attacks: so many a round, and no roll to escape them."""

from campaigns.characters.rules.acting import CANNOT_ACT
from campaigns.engine.gathering import Applied
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.manoeuvre_terms import FORESTALLS, RIPOSTES, SLIPS_PAST
from campaigns.games.savage.swade.rules.states import IS_BOUND
from combat.savage.rules.reactions import REACTIONS, Reactions
from combat.savage.rules.withdrawing import SLIPPED, best_fighters
from combat.savage.swade.rules.fights import Limit

_LIMITS = {False: Limit("free attack on a miss", "round"), True: Limit("free attack on closing", "round")}


class SwadeReactions(Reactions):
    switches = (RIPOSTES, FORESTALLS)
    stopped_by = (CANNOT_ACT, IS_BOUND)

    def ability(self, character: Savage, first: bool) -> Applied | None:
        return character.switch(FORESTALLS if first else RIPOSTES)

    def left(self, state: State, character: Savage, ability: Applied, first: bool) -> int:
        return max(0, ability.value - _LIMITS[first].used(state, character))

    def count(self, play: Play, character: Savage, first: bool) -> None:
        _LIMITS[first].use(play, character)

    def why_no_withdrawal(self, character: Savage) -> str:
        held = character.switch(CANNOT_MOVE)
        return f"{character.name} cannot move: {held.name}." if held else ""

    def escape(self, play: Play, character: Savage, foes: list[Savage]) -> list[Savage]:
        nimble = character.switch(SLIPS_PAST)
        escaped = best_fighters(foes, max(0, nimble.value)) if nimble else []
        if escaped:
            play.log(SLIPPED, character, others=escaped)
        return escaped


REACTIONS.add(SWADE, SwadeReactions())

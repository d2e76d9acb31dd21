"""Deluxe's free attacks: one of each kind a round, and a roll to escape them."""

from campaigns.engine.dice import Modifier
from campaigns.engine.events import EventType
from campaigns.engine.gathering import Applied
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.deluxe.rules.manoeuvre_terms import (
    COUNTERS,
    SLIPS_ALL,
    SLIPS_AWAY,
    STRIKES_ALL_FIRST,
    STRIKES_FIRST,
)
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import successes, trait_roll
from combat.savage.rules.reactions import REACTIONS, Reactions, fighter_of
from combat.savage.rules.withdrawing import SLIPPED, best_fighters

CAUGHT = EventType("savage.not_slipped", "attack", "{actor} is not quick enough.", rule=SLIPPED.rule)


class DeluxeReactions(Reactions):
    switches = (COUNTERS, STRIKES_FIRST, STRIKES_ALL_FIRST)

    def ability(self, character: Savage, first: bool) -> Applied | None:
        if first:
            return character.switch(STRIKES_ALL_FIRST) or character.switch(STRIKES_FIRST)
        return character.switch(COUNTERS)

    def left(self, state: State, character: Savage, ability: Applied, first: bool) -> int | None:
        """With no fight there are no rounds to count."""
        if ability.rule.what == STRIKES_ALL_FIRST:
            return None
        if (fighter := fighter_of(state, character)) and state.fight:
            return int((fighter.struck_first if first else fighter.countered) != state.fight.round)
        return 1

    def count(self, play: Play, character: Savage, first: bool) -> None:
        if (fighter := fighter_of(play, character)) and play.fight:
            if first:
                fighter.struck_first = play.fight.round
            else:
                fighter.countered = play.fight.round

    def modifiers(self, ability: Applied) -> list[Modifier]:
        return [ability.modifier()] if ability.value else []

    def escape(self, play: Play, character: Savage, foes: list[Savage]) -> list[Savage]:
        if not character.switch(SLIPS_AWAY):
            return []
        roll = play.roll(trait_roll(character, "Agility"))
        result = successes(roll)
        escaped = foes if result > 1 and character.switch(SLIPS_ALL) else best_fighters(foes, min(result, 1))
        play.log(SLIPPED if escaped else CAUGHT, character, others=escaped, rolls=[roll])
        return escaped


REACTIONS.add(DELUXE, DeluxeReactions())

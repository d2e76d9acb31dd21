"""What a turn's beginning and its end do to the states that he is in."""

from campaigns.characters.rules.effects import begin_turn_of, end_turn_of
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.stuns import roll_to_come_round
from combat.savage.rules.moments import FREE_ROLLS, TURN_BEGINS, TURN_ENDS, Stage, Step

TURN_BEGINS.add("states", lambda play, fight, who: begin_turn_of(who), SWADE)
FREE_ROLLS.add("stunned", Step(Stage.STUNNED, lambda play, fight, who: roll_to_come_round(play, who)), SWADE)
TURN_ENDS.add("states", Step(Stage.STATES, lambda play, fight, who: end_turn_of(play, who)), SWADE)

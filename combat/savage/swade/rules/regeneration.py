"""In a fight, a fast regenerator rolls as his turn begins."""

from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.regeneration import ROLLS_ON_HIS_TURN, regenerate
from campaigns.games.savage.rules.sheet import Savage
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import FREE_ROLLS, Stage, Step


def _mend(play: Play, fight: SavageFight, character: Savage) -> None:
    regenerate(play, character)


FREE_ROLLS.add("regeneration", Step(Stage.REGENERATION, _mend), SWADE)
ROLLS_ON_HIS_TURN.add("in a fight", State.in_fight, SWADE)

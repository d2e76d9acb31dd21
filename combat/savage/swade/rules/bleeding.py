"""In a fight, someone who is Bleeding Out rolls as his turn begins."""

from campaigns.engine.play import Play
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import bleed
from combat.savage.rules.fights import SavageFight
from combat.savage.rules.moments import FREE_ROLLS, Stage, Step


def _bleed(play: Play, fight: SavageFight, character: Savage) -> None:
    if character.state == "bleeding":
        bleed(play, character)


FREE_ROLLS.add("bleeding", Step(Stage.BLEEDING, _bleed, lambda who: who.state == "bleeding"), SWADE)

"""A breath in Deluxe, which has no attack roll."""

from dataclasses import dataclass, replace

from campaigns.engine.bounds import DiceText
from campaigns.engine.events import EventType
from campaigns.engine.gathering import naming
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.games.savage.deluxe.rules.manoeuvre_terms import BREATHES
from campaigns.games.savage.rules.blasts import explode
from combat.savage.rules.monsters import RULE, Unaimed

BREATHED = EventType("savage.breathed", "attack", "{actor} breathes on {others}.", rule=RULE)


@dataclass(kw_only=True)
class Breathe(Unaimed):
    code = "savage.breathe"
    label = "Breathe"

    damage: DiceText = "2d10"
    cause: Name = "fire"  # For an immunity or a weakness that names it.

    def run(self, play: Play) -> None:
        creature, victims = self.begin(play, BREATHES, BREATHED)
        explode(play, creature, replace(self.blast(creature, naming(self.cause)), evadable=True), victims)

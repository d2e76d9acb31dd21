from dataclasses import dataclass

from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import FightId
from campaigns.engine.play import Play
from combat.rules.roster import open_fight
from combat.savage.rules.fights import Light, savage_fight

LIT = EventType("savage.light", "turn", "It is {light}.", rule="savage#attacks")


@dataclass(kw_only=True)
class SetLight(Command):
    code = "savage.set_light"
    label = "Change the light"
    waits = False

    fight: FightId
    light: Light = ""

    def run(self, play: Play) -> None:
        fight = savage_fight(open_fight(play, self.fight))
        if fight.light == self.light:
            raise Refused("Nothing was changed.")
        fight.light = self.light
        play.log(LIT, within=[fight], light=self.light or "light")

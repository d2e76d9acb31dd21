"""The first command of every campaign."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.inventory import equip
from campaigns.characters.rules.sheets import build
from campaigns.engine.commands import Command
from campaigns.engine.events import EventType
from campaigns.engine.gear import Gear
from campaigns.engine.play import Play
from campaigns.engine.records import World

STARTED = EventType("campaign.founded", "table", "The campaign begins.", tone="quiet")


@dataclass(kw_only=True)
class StartCampaign(Command):
    """The first entry of every log: the clock at 0 and the starter NPCs."""

    code = "found"
    label = "Start the campaign"
    waits = False
    undoable = False

    # By case-folded name, which can be three times as long.
    gear: dict[Annotated[str, Meta(max_length=240)], Gear] = field(default_factory=dict)

    def run(self, play: Play) -> None:
        play.add(World())
        for starter in play.game.starters:
            npc = play.add(build(play, {**starter.values, "role": "library"}))
            names = [name.casefold() for name in starter.gear]
            equip(play, npc, [self.gear[name] for name in names if name in self.gear])
            play.game.refresh(npc)
        play.log(STARTED)

"""One roll for a group of like Extras."""

from dataclasses import dataclass, field

from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.commands import Command
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.games.savage.rules.traits import outcome, savage, trait_dice

ROLLED = EventType(
    "savage.group_rolled",
    "roll",
    "{actor} rolls {trait} for the group: {outcome}.",
    rule="swade-rolls#group-rolls",
)


@dataclass(kw_only=True)
class RollForGroup(Command):
    code = "savage.group_roll"
    label = "Group roll"
    waits = False
    aside = True

    who: CharacterId  # One who stands for them all.
    trait: Name
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)
    secret: bool = False

    def run(self, play: Play) -> None:
        extra, game = savage(play, self.who), play.game
        if extra.wild_card:
            raise Refused(f"{extra.name} is a Wild Card, and a group roll is for Extras.")
        if self.trait not in game.traits_of(extra):
            raise Refused(f"{extra.name} has no “{self.trait}” to roll.", "trait")
        given = modifiers((self.modifier_label or "Modifier", self.modifier))
        request = game.roll_request(play, extra, self.trait, modifiers=given, ticks=self.ticks)
        request.pool, request.secret = trait_dice(request.pool.sides[0], True), self.secret
        roll = play.roll(request)
        play.log(ROLLED, extra, rolls=[roll], trait=self.trait, outcome=outcome(roll), secret=self.secret)

"""A roll that others help with. In a fight helping is an action, and so one of the manoeuvres."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from msgspec import Meta

from campaigns.characters.rules.acting import require_able
from campaigns.characters.rules.rolls import TRAIT_ROLLED
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.commands import Command
from campaigns.engine.dice import Modifier, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, savage

MOST_HELP = 4
UNLIMITED = "Strength"
MOST_HELPERS = 100


@dataclass(kw_only=True)
class HelpedRoll(Command):
    """The helpers roll, and then the lead."""

    waits = False
    aside = True
    in_fights: ClassVar[str]  # What a fighter does instead.

    who: CharacterId
    trait: Name
    helpers: Annotated[list[CharacterId], Meta(max_length=MOST_HELPERS)]
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def run(self, play: Play) -> None:
        lead, game = savage(play, self.who), play.game
        trait = lead.skill_list.name(self.trait)
        helpers = [savage(play, id) for id in dict.fromkeys(self.helpers) if id != lead.id]
        if not helpers:
            raise Refused(f"Choose who helps {lead.name}.", "helpers")
        if trait not in game.traits_of(lead):
            raise Refused(f"{lead.name} has no “{trait}” to roll.", "trait")
        for each in (lead, *helpers):
            require_able(each, "helpers")
        if fighting := [helper.name for helper in helpers if play.in_fight(helper)]:
            why = f"{fighting[0]} is in the fight, where {self.in_fights} is a manoeuvre on their turn."
            raise Refused(why, "helpers")
        extra = self.extra + self.help(play, lead, trait, helpers)
        roll = play.roll(game.roll_request(play, lead, trait, "", extra, self.ticks))
        play.log(TRAIT_ROLLED, lead, rolls=[roll], trait=trait, outcome=outcome(roll), how="")

    @property
    def extra(self) -> list[Modifier]:
        return modifiers((self.modifier_label or "Modifier", self.modifier))

    def help(self, play: Play, lead: Savage, trait: str, helpers: list[Savage]) -> list[Modifier]:
        """Make their rolls. Returns what the lead's has from them, unless that is kept as an effect."""
        raise NotImplementedError

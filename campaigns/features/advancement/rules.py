"""Awards, and the game nights that a campaign is counted in."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.money import cents, credit, shares, sum_of_money
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State

MOST_EXPERIENCE = 10**9
LAST_NIGHT = 9999

AWARDED = EventType(
    "award.given", "sheet", "{actor} is awarded {award}{reason}.", rule="campaign#awards", tone="good"
)
NIGHT_BEGAN = EventType(
    "night.began", "clock", "Game night {night} begins.", rule="campaign#game-nights", tone="heading"
)


@dataclass(kw_only=True)
class Award(Command):
    """A negative amount takes away."""

    code = "award"
    label = "Award"
    waits = False

    targets: list[CharacterId]
    experience: Annotated[int, Meta(ge=-(10**6), le=10**6)] = 0
    money: Annotated[float, Meta(ge=-1e12, le=1e12)] = 0.0
    split: bool = False  # The money is one sum to share, not a sum for each.
    reason: Name = ""

    def run(self, play: Play) -> None:
        play.load(self.targets)
        earners, money = [present(play, id) for id in sorted(set(self.targets))], cents(self.money)
        if not earners:
            raise Refused("Choose who gets it.", "targets")
        if not self.experience and not money:
            raise Refused("Give some experience, some money or both.", "experience")
        sums = shares(money, len(earners)) if self.split else [money] * len(earners)
        for earner, amount in zip(earners, sums, strict=True):
            if not 0 <= earner.experience + self.experience <= MOST_EXPERIENCE:
                limits = f"and it must stay from 0 to {MOST_EXPERIENCE:,}"
                raise Refused(f"{earner.name} has {earner.experience:,} experience, {limits}.", "experience")
            earner.experience += self.experience
            credit(earner, amount)
            award = [f"{signed(self.experience).lstrip('+')} experience"] if self.experience else []
            if amount:
                award.append(sum_of_money(play, amount).replace("-", "−"))
            if award:
                reason = self.reason and f" for {self.reason}"
                play.log(AWARDED, earner, secret=earner.npc, award=award, reason=reason)


@dataclass(kw_only=True)
class NewNight(Command):
    code = "new_night"
    label = "New game night"

    seen: Id | None = None  # The night that the referee was looking at.

    def title(self, state: State) -> str:
        return f"Begin game night {state.world.night + 1}"

    def run(self, play: Play) -> None:
        world = play.world
        if self.seen not in (None, world.night):
            raise Stale(f"It is already game night {world.night}.")
        if world.night == LAST_NIGHT:
            raise Refused(f"A campaign has {LAST_NIGHT:,} game nights at most.")
        world.night += 1
        play.log(NIGHT_BEGAN, night=world.night)
        play.game.new_night(play)

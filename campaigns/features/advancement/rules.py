"""Awards, and the game nights that a campaign is counted in."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.money import cents, credit, shares, sum_of_money
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State

PROGRESS_FIELDS = ("experience", "advances")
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
    advances: Annotated[int, Meta(ge=-99, le=99)] = 0  # In a game that has no experience.

    def run(self, play: Play) -> None:
        play.load(self.targets)
        earners, money = [present(play, id) for id in sorted(set(self.targets))], cents(self.money)
        if not earners:
            raise Refused("Choose who gets it.", "targets")
        progress = play.game.progress
        gained, kind = progress.of(self), progress.label if progress.unit else progress.label.lower()
        if any(getattr(self, name) for name in PROGRESS_FIELDS if name != progress.field):
            raise Refused(f"{play.game.title} awards only {kind} and money.")
        if not gained and not money:
            raise Refused(f"Give some {kind}, some money or both.", progress.field)
        sums = shares(money, len(earners)) if self.split else [money] * len(earners)
        for earner, amount in zip(earners, sums, strict=True):
            had = progress.of(earner)
            if not 0 <= had + gained <= progress.most:
                limits = f"and it must stay from 0 to {progress.most:,}"
                raise Refused(f"{earner.name} has {progress.words(had)}, {limits}.", progress.field)
            setattr(earner, progress.field, had + gained)
            credit(earner, amount)
            award = [progress.words(gained)] if gained else []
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

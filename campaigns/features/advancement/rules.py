"""Awards, and the game nights that a campaign is counted in."""

from copy import copy
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from campaigns.characters.rules.advances.counting import advancement_rules, earned, follow_earning, gain
from campaigns.characters.rules.money import cents, credit, shares, sum_of_money
from campaigns.engine.careers import MOST_ADVANCES_KEPT
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.games import Game, Progress
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from campaigns.engine.wording import listed

PROGRESS_FIELDS = ("experience", "advances")
GRANTED = Progress("advances", "Advances", "Advance", MOST_ADVANCES_KEPT)
LAST_NIGHT = 9999

AWARDED = EventType(
    "award.given", "sheet", "{actor} is awarded {award}{reason}.", rule="campaign#awards", tone="good"
)
NIGHT_BEGAN = EventType(
    "night.began", "clock", "Game night {night} begins.", rule="campaign#game-nights", tone="heading"
)


def awardable(game: Game[Any]) -> list[Progress]:
    rules = advancement_rules(game)
    return [game.progress, GRANTED] if rules and rules.granted else [game.progress]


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
    advances: Annotated[int, Meta(ge=-99, le=99)] = 0  # Where experience does not earn them.

    def run(self, play: Play) -> None:
        play.load(self.targets)
        earners, money = [present(play, id) for id in sorted(set(self.targets))], cents(self.money)
        if not earners:
            raise Refused("Choose who gets it.", "targets")
        kinds = awardable(play.game)
        names = [each.label if each.unit else each.label.lower() for each in kinds]
        if any(getattr(self, name) for name in set(PROGRESS_FIELDS) - {each.field for each in kinds}):
            raise Refused(f"{play.game.title} awards only {listed([*names, 'money'])}.")
        given = [each for each in kinds if each.of(self)]
        if not given and not money:
            raise Refused(f"Give some {' or '.join(names)}, some money or both.", kinds[0].field)
        sums = shares(money, len(earners)) if self.split else [money] * len(earners)
        for earner, amount in zip(earners, sums, strict=True):
            for progress in given:
                _add(play, earner, progress, progress.of(self))
            credit(earner, amount)
            award = [progress.words(progress.of(self)) for progress in given]
            if amount:
                award.append(sum_of_money(play, amount).replace("-", "−"))
            if award:
                reason = self.reason and f" for {self.reason}"
                play.log(AWARDED, earner, secret=earner.npc, award=award, reason=reason)


def _add(play: Play, earner: Character, progress: Progress, gained: int) -> None:
    had = earned(play, earner) if progress is GRANTED else progress.of(earner)
    if not 0 <= had + gained <= progress.most:
        limits = f"and it must stay from 0 to {progress.most:,}"
        raise Refused(f"{earner.name} has {progress.words(had)}, {limits}.", progress.field)
    if progress is GRANTED:
        gain(play, earner, gained)
    else:
        before = copy(earner)
        setattr(earner, progress.field, had + gained)
        follow_earning(play, earner, before)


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

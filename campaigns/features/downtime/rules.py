"""Hours or days that pass for the whole party at once."""

from copy import deepcopy
from dataclasses import dataclass

from campaigns.characters.rules.fatigue import levels_of, lose_levels, tell_of_recovery
from campaigns.engine.bounds import Duration, Quantity
from campaigns.engine.clock_moves import move_clock, report_stop
from campaigns.engine.commands import Command, present
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import span
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Record, Seconds
from campaigns.engine.state import State

RULE = "campaign#downtime"
PASSED = EventType("downtime.passed", "clock", "{seconds:span} of downtime for {others}.", rule=RULE)
REFRESHED = EventType(
    "downtime.refreshed",
    "harm",
    "{actor} recovers from Fatigue.",
    "Fatigue {before} → {after}.",
    rule=RULE,
    tone="good",
)


@dataclass(kw_only=True)
class Downtime(Record):
    """The latest one. What it leaves to do is shown until the clock next moves."""

    kind = "downtime"

    began: Seconds = 0
    reached: Seconds = 0
    until: Seconds = 0


def just_ended(state: State) -> Downtime | None:
    return next((downtime for downtime in state.all(Downtime) if downtime.reached == state.now), None)


def _pass(play: Play, downtime: Downtime) -> None:
    party, left_off = play.living_party(), play.now
    if not party:
        raise Refused("There is nobody in the party to rest. Move the clock instead.")
    reasons = move_clock(play, downtime.until)
    downtime.reached = play.now
    play.log(PASSED, others=party, touching=[downtime], seconds=play.now - left_off)
    for character in play.living_party():
        play.game.rest(play, character, play.now - downtime.began)
    report_stop(play, downtime.until, reasons)


@dataclass(kw_only=True)
class PassDowntime(Command):
    code = "pass_downtime"
    label = "Downtime"

    seconds: Duration

    def title(self, state: State) -> str:
        return f"{span(self.seconds)} of downtime"

    def run(self, play: Play) -> None:
        downtime = next(iter(play.all(Downtime)), None) or play.add(Downtime())
        downtime.began, downtime.until = play.now, play.now + self.seconds
        _pass(play, downtime)


@dataclass(kw_only=True)
class ResumeDowntime(Command):
    """After the clock stopped early."""

    code = "resume_downtime"
    label = "Carry on with the downtime"

    seen: Id | None = None  # The clock that the referee was looking at.

    def run(self, play: Play) -> None:
        downtime = just_ended(play)
        if downtime is None or downtime.until <= play.now or self.seen not in (None, play.now):
            raise Stale(f"The clock has moved meanwhile, to {play.when(play.now)}, so nothing was done.")
        _pass(play, downtime)


@dataclass(kw_only=True)
class ClearFatigue(Command):
    code = "clear_fatigue"
    label = "Clear Fatigue"
    waits = False

    who: CharacterId | None = None  # None is the whole party.
    levels: Quantity | None = None  # None is all of it.

    def run(self, play: Play) -> None:
        named = play.living_party() if self.who is None else [present(play, self.who)]
        tired = [character for character in named if character.fatigue]
        if not tired:
            raise Stale("There is no Fatigue left to clear.")
        for character in tired:
            before = deepcopy(character)
            lose_levels(character, self.levels or len(levels_of(character)))
            play.game.settle(play, character, before)
            tell_of_recovery(play, character, before.fatigue, before.state, REFRESHED)

"""Solar flares: the secret roll, the warning, and the flare's start and end."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.bounds import Duration
from campaigns.engine.characters import Character
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command, present
from campaigns.engine.dice import Pool, RollRequest
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR, LONGEST_SPAN, MINUTE, WEEK
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.records import Name
from campaigns.engine.state import State
from hazards.core.rules.scenes import admit
from hazards.flares.rules.state import Adventure, Flare, FlareId
from hazards.radiation.rules.points import clear_out, step_in
from hazards.radiation.rules.tables import DosePoints, flare_points, strength_words

LEAST_WARNING = 2 * HOUR
USUAL_HOURS = 12
MOST_HOURS = 1000
RULE = "hazards#solar-flares"

_TOO_SOON = "Everyone gets 2 hours' warning, so it starts in 2 hours at the soonest."
Notice = Annotated[int, Meta(ge=LEAST_WARNING, le=LONGEST_SPAN, description=_TOO_SOON)]
FlareWarning = Annotated[
    int, Meta(ge=LEAST_WARNING, le=LONGEST_SPAN, description="The warning is at least 2 hours.")
]
Hours = Annotated[int, Meta(ge=1, le=MOST_HOURS)]

ROLLED = EventType(
    "flare.rolled", "hazard", "The one flare roll for {adventure}: {result}.", rule=RULE, audience="referee"
)
SCHEDULED = EventType(
    "flare.scheduled",
    "hazard",
    "A solar flare is set for {starts_at:time}: {strength} an hour, for {hours:hour}.",
    rule=RULE,
    audience="referee",
)
WARNED = EventType(
    "flare.warned",
    "hazard",
    "Solar flare warning: it strikes in {left:span}, on {starts_at:time}. Only hard cover protects.",
    rule=RULE,
    tone="heading",
)
CAUGHT = EventType("flare.caught", "hazard", "In the open: {others}.", rule=RULE)
VEILED = EventType(
    "flare.veiled", "hazard", "The flare's strength is secret again.", rule=RULE, audience="referee"
)
REVEALED = EventType("flare.revealed", "hazard", "The flare's strength is {strength} an hour.", rule=RULE)
BEGAN = EventType("flare.began", "hazard", "The solar flare strikes.", rule=RULE, tone="bad")
ENDED = EventType("flare.ended", "hazard", "The solar flare is {how}.", rule=RULE, tone="good")


def open_flare(play: Play, id: int) -> Flare:
    flare = play.get(Flare, id)
    if flare.status == "ended":
        raise Stale("That flare is over.")
    return flare


def _schedule(play: Play, flare: Flare) -> None:
    strength = strength_words(play, flare.points)
    play.log(SCHEDULED, within=[flare], starts_at=flare.starts_at, strength=strength, hours=flare.hours)
    if flare.status == "prepared" and flare.starts_at - flare.warning <= play.now:
        _warn(play, flare)


def _warn(play: Play, flare: Flare) -> None:
    """Whoever it concerns is in the open until the referee says otherwise."""
    flare.status = "running"
    left = flare.starts_at - play.now
    play.log(WARNED, within=[flare], recording=[play.world, flare], left=left, starts_at=flare.starts_at)
    ids = {*flare.members, *(character.id for character in play.party() if flare.party)}
    caught = [character for character in play.many(Character, sorted(ids)) if character.active]
    flare.members = []
    _catch(play, flare, caught)


def _catch(play: Play, flare: Flare, characters: list[Character]) -> None:
    """Their doses are left to the clock."""
    step_in(play, flare, characters)
    admit(play, flare, characters, CAUGHT)


def _end(play: Play, flare: Flare, how: str) -> None:
    flare.secret = not flare.public  # One that was never announced stays the referee's.
    flare.status, flare.burning = "ended", False
    play.log(ENDED, within=[flare], touching=clear_out(play, flare), how=how)


@dataclass(kw_only=True)
class ScheduleFlare(Command):
    """It is announced at once if its warning is already due."""

    code = "schedule_flare"
    label = "Schedule a solar flare"

    starts_in: Notice = LEAST_WARNING
    warning: FlareWarning = LEAST_WARNING
    hours: Hours = USUAL_HOURS
    points: DosePoints | None = None
    party: bool = False
    targets: list[CharacterId] = field(default_factory=list)  # In the open, besides the party.

    def run(self, play: Play) -> None:
        _schedule(play, self.make(play))

    def make(self, play: Play) -> Flare:
        points = flare_points(play) if self.points is None else self.points
        flare = Flare(
            name="Solar flare",
            starts_at=play.now + self.starts_in,
            warning=self.warning,
            hours=self.hours,
            points=points,
            party=self.party,
            members=[present(play, id).id for id in sorted(set(self.targets))],
        )
        return play.add(flare)


@dataclass(kw_only=True)
class RollForFlare(Command):
    code = "roll_for_flare"
    label = "Roll for a solar flare"
    waits = False  # So that players are not shown a secret roll holding play up.

    adventure: Name
    seconds: Duration  # On the surface or in space.
    starts_in: Duration | None = None  # If there is a flare. None lets the app pick.

    def run(self, play: Play) -> None:
        if self.seconds <= WEEK:
            raise Refused("Only more than a week on the surface or in space gets a roll.", "seconds")
        if self.starts_in is not None and not LEAST_WARNING <= self.starts_in <= self.seconds:
            raise Refused("Pick a time from 2 hours away to the adventure's end.", "starts_in")
        name = " ".join(self.adventure.split())
        if any(earlier.name.casefold() == name.casefold() for earlier in play.all(Adventure)):
            raise Refused(f"{name} has had its one roll. You can still schedule a flare.", "adventure")
        adventure = play.add(Adventure(name=name, rolled_at=play.now))
        roll = play.roll(RollRequest("Solar flare, on a 1", Pool((20,)), secret=True))
        result = "a flare" if roll.total == 1 else "no flare"
        play.log(ROLLED, rolls=[roll], touching=[adventure], adventure=name, result=result)
        play.warn(f"The secret roll for {name}: {result}.")
        if roll.total == 1:
            minutes = (self.seconds - LEAST_WARNING) // MINUTE
            starts_in = self.starts_in or LEAST_WARNING + MINUTE * (1 + play.pick("Flare time", minutes))
            flare = ScheduleFlare(starts_in=starts_in, party=True).make(play)
            adventure.flare = flare.id
            _schedule(play, flare)


@dataclass(kw_only=True)
class ChangeFlare(Command):
    """Only the values that are given change. Its time is fixed once it has been announced."""

    code = "change_flare"
    label = "Change a solar flare"

    flare: FlareId
    starts_in: Notice | None = None
    warning: FlareWarning | None = None
    hours: Hours | None = None
    points: DosePoints | None = None
    revealed: bool | None = None  # Its strength.

    def run(self, play: Play) -> None:
        flare = open_flare(play, self.flare)
        before, known = (flare.starts_at, flare.warning, flare.hours, flare.points), flare.known
        if self.starts_in is not None or self.warning is not None:
            if flare.public:
                raise Stale("The flare has been announced, so its time is fixed. You can call it off.")
            starts_in = flare.starts_at - play.now if self.starts_in is None else self.starts_in
            flare.warning = flare.warning if self.warning is None else self.warning
            if starts_in < LEAST_WARNING:
                raise Refused(_TOO_SOON, "starts_in")
            flare.starts_at = play.now + starts_in
        if self.hours is not None:
            flare.hours = self.hours
            if flare.ends_at <= play.now:
                raise Refused("It has already lasted that long. End it instead.", "hours")
        if self.points is not None:
            flare.points = self.points
        if self.revealed is not None:
            flare.known = "strength" if self.revealed else "presence"
        if before != (flare.starts_at, flare.warning, flare.hours, flare.points):
            _schedule(play, flare)
        if known == "strength" and flare.known != known:
            play.log(VEILED, within=[flare])
        if flare.known == "strength" and (known, before[-1]) != (flare.known, flare.points):
            play.log(REVEALED, within=[flare], strength=strength_words(play, flare.points))


@dataclass(kw_only=True)
class AnnounceFlare(Command):
    """Give the warning now, ahead of its time."""

    code = "announce_flare"
    label = "Announce the solar flare"

    flare: FlareId

    def run(self, play: Play) -> None:
        flare = open_flare(play, self.flare)
        if flare.public:
            raise Stale("That flare has already been announced.")
        _warn(play, flare)


@dataclass(kw_only=True)
class EndFlare(Command):
    code = "end_flare"
    label = "End the solar flare"

    flare: FlareId

    def run(self, play: Play) -> None:
        flare = open_flare(play, self.flare)
        _end(play, flare, "over" if flare.burning else "called off")


def _dues(state: State) -> Iterator[Due]:
    for flare in state.all(Flare, timed=True):
        if not flare.public:
            yield Due(flare.starts_at - flare.warning, "Solar flare warning", None, flare.id, "referee")
        elif not flare.burning:
            yield Due(flare.starts_at, "Solar flare strikes", None, flare.id)
        else:
            yield Due(flare.ends_at, "Solar flare ends", None, flare.id)


def _next_phase(play: Play, due: Due) -> None:
    flare = play.get(Flare, due.ref)
    if not flare.public:
        _warn(play, flare)
        # A warning that the clock ran straight past would be no warning.
        play.stops.append("a solar flare is coming")
    elif not flare.burning:
        flare.burning = True
        play.log(BEGAN, within=[flare])
    else:
        _end(play, flare, "over")


def _latecomers_due(state: State) -> Iterator[Due]:
    """Until it strikes, or the clock next moves, the referee can still put one in cover unharmed."""
    for flare in state.all(Flare, timed=True):
        if state.now < flare.ends_at:
            for character in flare.latecomers(state):
                at = max(flare.starts_at, state.now)
                yield Due(at, f"Dose from {flare.name}", character.id, flare.id, "owner")


def _catch_latecomer(play: Play, due: Due) -> None:
    _catch(play, play.get(Flare, due.ref), [play.get(Character, due.who)])


Timer("flares", Order.FLARES, _dues, _next_phase, personal=False)
Timer("flares.latecomers", Order.FLARES, _latecomers_due, _catch_latecomer)

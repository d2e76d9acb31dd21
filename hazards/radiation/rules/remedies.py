"""Pills, RadCake and magic."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.fatigue import levels_of, lose_levels
from campaigns.characters.rules.harm import PURGES, PURGING_POWER, USUAL_PURGE
from campaigns.characters.rules.inventory import item_of, take
from campaigns.engine.characters import Character, Item
from campaigns.engine.clock import Due, Order, Timer
from campaigns.engine.commands import Command
from campaigns.engine.dice import Pool, Roll, RollRequest
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import HOUR
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Author, Play
from campaigns.engine.state import State
from hazards.radiation.rules.points import (
    PointsFacts,
    causes,
    change_points,
    patient,
    points_event_type,
    unmeasured,
)
from hazards.radiation.rules.state import Exposure, Pill, exposed, exposures
from hazards.radiation.rules.tables import HIDE_POINTS

PILL_TAKES = 3 * HOUR
GREATER_HEALING = 20
TARGET = 4  # In either game, and each full 4 above it is a raise.
PILL = Pool((6,), aces=True)
GOOD_PILL = Pool((6, 6), keep=1, aces=True, wild=True)
RADCAKE = Pool((4,), aces=True)
PILLS = ("purge_pill", "good_purge_pill")
RULE = "hazards#remedies"

SWALLOWED = EventType(
    "remedy.pill",
    "hazard",
    "{actor} takes {pill}, which works until {lands_at:time}.",
    "It will remove {removes:point}.",
    rule=RULE,
    audience="owner",
    veiled_by=HIDE_POINTS,
    facts=PointsFacts,
)
PURGED = points_event_type("remedy.purged", "{actor}'s purge pill runs its course, on {at:time}.", RULE)
CAKED = points_event_type("remedy.radcake", "{actor} showers with RadCake.", RULE)
CLEANSED = points_event_type("remedy.greater_healing", "Greater Healing draws radiation from {actor}.", RULE)
# Where the power has another name.
DRAWN_OUT = points_event_type("remedy.healing_magic", "Healing magic draws radiation from {actor}.", RULE)
HEALED = EventType(
    "remedy.magic", "hazard", "{actor} is healed by magic.", "{relief}", rule=RULE, tone="good"
)


def usable(item: Item, *specials: str) -> bool:
    return item.gear.special in specials and item.place != "confiscated" and not item.broken


def points_hidden(state: State, exposure: Exposure) -> bool:
    """From his own player."""
    return bool(state.setting(HIDE_POINTS) or unmeasured(state, exposure))


def why_no_pill(state: State, exposure: Exposure) -> str:
    if exposure.pill is None:
        return ""
    return f"One pill at a time: the last works until {state.when(exposure.pill.lands_at)}."


def why_no_radcake(exposure: Exposure) -> str:
    return "More RadCake does nothing until a new dose has added points." if exposure.caked else ""


@dataclass(kw_only=True)
class Remedy(Command):
    by_owner = True

    who: CharacterId
    item: Id | None = None  # None is one from nowhere.

    def permit(self, state: State, player: Author) -> None:
        super().permit(state, player)
        if self.item is None:
            raise NotAllowed("Only the referee can give a remedy that you do not carry.")
        character = state.get(Character, self.who)
        if not character.up:
            raise NotAllowed(f"{character.name} is {character.state}. The referee can give it for you.")

    def use_up(self, character: Character, *specials: str) -> Item | None:
        if self.item is None:
            return None
        item = item_of(character, self.item)
        if not usable(item, *specials):
            raise Refused(f"{item.name} is confiscated, broken, or not that kind of remedy.", "item")
        return take(character, item, 1)

    def ask_if_needless(self, play: Play, character: Character, exposure: Exposure, remark: str) -> None:
        """A player who may not know his points is never asked, since the question would tell him."""
        known = play.author.referee or not points_hidden(play, exposure)
        if known and not exposure.points:
            play.confirm(f"{character.name} has no radiation points. {remark}")

    def roll(self, play: Play, purpose: str, pool: Pool) -> tuple[Roll, int]:
        """The roll, and the points that it removes."""
        roll = play.roll(RollRequest(purpose, pool, self.who, against=TARGET))
        return roll, roll.total // TARGET


@dataclass(kw_only=True)
class TakePill(Remedy):
    code = "take_pill"
    label = "Purge pill"

    good: bool = False  # For one from nowhere.

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        if refusal := why_no_pill(play, exposure):
            raise Refused(refusal)
        item = self.use_up(character, *PILLS)
        self.ask_if_needless(
            play, character, exposure, "The pill can only remove any gained in the next 3 hours."
        )
        good = item.gear.special == "good_purge_pill" if item else self.good
        roll, removes = self.roll(play, "Purge pill", GOOD_PILL if good else PILL)
        exposure.pill = Pill(lands_at=play.now + PILL_TAKES, removes=removes)
        play.log(
            SWALLOWED,
            character,
            rolls=[roll],
            within=causes(play, exposure),
            touching=[exposure],
            pill="a good purge pill" if good else "a purge pill",
            lands_at=exposure.pill.lands_at,
            removes=removes,
        )


@dataclass(kw_only=True)
class UseRadCake(Remedy):
    code = "use_radcake"
    label = "RadCake"

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        if refusal := why_no_radcake(exposure):
            raise Refused(refusal)
        self.use_up(character, "radcake")
        self.ask_if_needless(play, character, exposure, "RadCake would do nothing.")
        roll, removes = self.roll(play, "RadCake", RADCAKE)
        exposure.caked = True
        change_points(play, CAKED, character, exposure, -removes, roll)


@dataclass(kw_only=True)
class HealByMagic(Command):
    code = "heal_by_magic"
    label = "Magical healing"

    who: CharacterId
    wounds: Annotated[int, Meta(ge=0, le=99)] = 0
    fatigue: Annotated[int, Meta(ge=0, le=3)] = 0
    greater: bool = False

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        if self.wounds > character.wounds:
            raise Refused(f"{character.name}'s wounds stand at {character.wounds}.", "wounds")
        if self.fatigue > (held := len(levels_of(character))):
            raise Refused(f"{character.name}'s Fatigue stands at {held}.", "fatigue")
        if not (self.wounds or self.fatigue or self.greater):
            power = PURGING_POWER.for_game(play.game)
            raise Refused(f"Name the wounds or Fatigue to remove. Only {power} removes points.")
        with play.logged_in(causes(play, exposure)):
            if self.wounds or self.fatigue:
                before = deepcopy(character)
                lose_levels(character, self.fatigue)
                play.game.settle(play, character, before)
                relief = f"Fatigue {held} → {held - self.fatigue}." if self.fatigue else ""
                play.log(HEALED, character, relief=relief)
            if self.wounds:
                play.game.heal(play, character, self.wounds)
        if self.greater:
            _cleanse(play, character, exposure, GREATER_HEALING)


def _cleanse(play: Play, character: Character, exposure: Exposure, points: int) -> None:
    told = CLEANSED if PURGING_POWER.for_game(play.game) == USUAL_PURGE else DRAWN_OUT
    change_points(play, told, character, exposure, -points)


@PURGES.register
def radiation(play: Play, character: Character, points: int) -> None:
    (exposure,) = exposures(play, [character])
    if exposure.id:
        _cleanse(play, character, exposure, points)


def _dues(state: State) -> Iterator[Due]:
    for character, exposure in exposed(state):
        if exposure.pill:
            yield Due(exposure.pill.lands_at, "Purge pill takes effect", character.id, exposure.id, "owner")


def _purge(play: Play, due: Due) -> None:
    exposure = play.get(Exposure, due.ref)
    pill, exposure.pill = exposure.pill, None
    assert pill
    change_points(play, PURGED, play.get(Character, due.who), exposure, -pill.removes)


Timer("pills", Order.PILLS, _dues, _purge)

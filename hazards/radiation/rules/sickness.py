"""The sickness check."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from campaigns.characters.rules.fatigue import MOST_FATIGUE, add_level
from campaigns.engine.characters import Character, FatigueLevel
from campaigns.engine.clock import Due, Order
from campaigns.engine.commands import Command
from campaigns.engine.dice import Roll, modifiers, signed
from campaigns.engine.errors import Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.engine.wording import count_of
from hazards.core.rules.checks import Check, Periodic, next_time
from hazards.radiation.rules.mutations import risk_mutation
from hazards.radiation.rules.points import (
    CHECK_EVERY,
    PointsFacts,
    causes,
    change_points,
    patient,
    points_event_type,
    resistance,
    unmeasured,
)
from hazards.radiation.rules.state import Exposure, exposed
from hazards.radiation.rules.tables import levels_for

CARE_BONUS = 2
MOST_CORRECTED = 999_999
RULE = "hazards#the-sickness-check"

UNHARMED = points_event_type(
    "sickness.unharmed", "{actor}'s sickness check, on {at:time}, does no harm.", RULE
)
SICKENED = EventType(
    "sickness.sickened",
    "hazard",
    "{actor} sickens with radiation, on {at:time}.",
    "The check gives {harm}.",
    "{levels:level} for {points:point}.",
    rule=RULE,
    tone="bad",
    facts=PointsFacts,
)
RECOVERED = points_event_type("sickness.recovered", "{actor} rolls to shed radiation.", RULE)
CORRECTED = points_event_type("sickness.corrected", "The referee corrects {actor}'s radiation.", RULE)
CARED_FOR = EventType("sickness.care", "hazard", "{actor} is {care}.", rule=RULE)
PRONE = EventType(
    "sickness.mutation_modifier",
    "hazard",
    "{actor}'s modifier on the class of a mutation is {modifier}.",
    rule="hazards#mutation",
    audience="referee",
)


@dataclass(frozen=True)
class Harm:
    levels: int
    fatigue: int
    wounds: int

    def __str__(self) -> str:
        parts = [
            self.fatigue and f"{self.fatigue} Fatigue",
            self.wounds and count_of(self.wounds, "wound"),
        ]
        return " and ".join(part for part in parts if part) or "no harm"


def harm_from(state: State, character: Character, points: int) -> Harm:
    levels = levels_for(state, points)
    fatigue = min(levels, MOST_FATIGUE - character.fatigue)
    return Harm(levels, fatigue, levels - fatigue)


def next_check(state: State, exposure: Exposure) -> int | None:
    if exposure.next_check is None or exposure.next_check == state.now:
        return exposure.next_check
    return next_time(state, exposure.next_check, CHECK_EVERY)


def _begin(play: Play, due: Due) -> Check | None:
    character, exposure = play.get(Character, due.who), play.get(Exposure, due.ref)
    scenes, harm = causes(play, exposure), harm_from(play, character, exposure.points)
    exposure.next_check = play.now + CHECK_EVERY
    with play.logged_in(scenes):
        if harm.levels:
            for _ in range(harm.fatigue):
                add_level(character, FatigueLevel(cause="Radiation"))
            play.log(
                SICKENED, character, harm=str(harm), points=exposure.points, levels=harm.levels, at=play.now
            )
        if harm.wounds:
            play.game.sicken(play, character, harm.wounds)
    if character.state == "dead":
        return None

    def shed(roll: Roll) -> None:
        with play.logged_in(scenes):
            event_type = RECOVERED if harm.levels else UNHARMED
            change_points(play, event_type, character, exposure, -play.game.successes(roll), roll)
            risk_mutation(play, character, exposure, scenes, levels=harm.levels, wounds=harm.wounds)

    care = modifiers(("Healer's care", CARE_BONUS * exposure.cared_for))
    return Check(resistance(play, character, "Sickness check", care), shed, rolls_on=True)


def _dues(state: State) -> Iterator[Due]:
    for character, exposure in exposed(state):
        if (at := next_check(state, exposure)) is not None:
            # That a check is due at all says that a dose was more than he resisted.
            secret = unmeasured(state, exposure)
            yield Due(at, "Sickness check", character.id, exposure.id, "referee" if secret else "owner")


Periodic("sickness", Order.SICKNESS, _dues, _begin)


@dataclass(kw_only=True)
class SetCare(Command):
    code = "set_care"
    label = "Healer's care"
    waits = False

    who: CharacterId
    cared_for: bool

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        care = "in a Healer's care" if self.cared_for else "no longer in a Healer's care"
        if exposure.cared_for == self.cared_for:
            raise Stale(f"{character.name} is already {care}.")
        exposure.cared_for = self.cared_for
        play.log(CARED_FOR, character, within=causes(play, exposure), touching=[exposure], care=care)


@dataclass(kw_only=True)
class CorrectExposure(Command):
    """Only the values that are given change."""

    code = "correct_exposure"
    label = "Correct radiation"
    waits = False

    who: CharacterId
    points: Annotated[int, Meta(ge=0, le=MOST_CORRECTED)] | None = None
    mutation_modifier: Annotated[int, Meta(ge=-20, le=20)] | None = None

    def run(self, play: Play) -> None:
        character, exposure = patient(play, self.who)
        with play.logged_in(causes(play, exposure)):
            if self.points is not None and self.points != exposure.points:
                change_points(play, CORRECTED, character, exposure, self.points - exposure.points)
            if self.mutation_modifier is not None and self.mutation_modifier != exposure.mutation_modifier:
                exposure.mutation_modifier = self.mutation_modifier
                play.log(PRONE, character, touching=[exposure], modifier=signed(self.mutation_modifier))

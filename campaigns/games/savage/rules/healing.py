"""The Healing roll and natural healing."""

from dataclasses import dataclass, field

from campaigns.characters.rules.effects import end_effects
from campaigns.engine.bounds import Bonus, BonusLabel
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.gametime import DAY
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.traits import outcome, savage, successes, trait_roll
from campaigns.games.savage.rules.wounds import HEALING_INJURY

MENDING = 5 * DAY
MOST_HEALED = 2

_RULE = "savage#healing"
TREATED = EventType("savage.treated", "harm", "{actor} treats {target}: {outcome}.", rule=_RULE)
MENDED = EventType(
    "savage.natural_healing", "harm", "{actor} rolls for natural healing: {outcome}.", rule=_RULE
)
HEALED = EventType(
    "savage.healed", "harm", "{actor} is mended{fate}.", "Wounds {before} → {after}.", rule=_RULE, tone="good"
)


def heal(play: Play, character: Savage, wounds: int, *, rises: bool = True) -> None:
    if wounds < 1 or character.state == "dead" or (character.up and not character.wounds):
        return
    before, fate = character.wounds, ""
    character.wounds = max(0, before - wounds)
    if not character.up:
        fate = ", and is up" if rises else ": the bleeding stops"
        character.state, character.bleeds_at = "up" if rises else "down", None
    play.log(HEALED, character, fate=fate, before=before, after=character.wounds)
    if not character.wounds:
        recover(play, character)


def recover(play: Play, character: Savage) -> None:
    """What ends with his last wound."""
    character.mending_since = None
    end_effects(play, character, lambda effect: effect.source == HEALING_INJURY)


def mends_at(character: Savage) -> int | None:
    """When his next natural healing roll falls due."""
    if not character.wounds or character.state == "dead":
        return None
    return (character.mending_since or 0) + MENDING


def rolls_due(state: State, character: Savage) -> int:
    at = mends_at(character)
    return 0 if at is None or at > state.now else 1 + (state.now - at) // MENDING


def _patient(state: State, id: int, field: str) -> Savage:
    patient = savage(state, id)
    if patient.state == "dead":
        raise Refused(f"{patient.name} is dead.", field)
    if patient.up and not patient.wounds:
        raise Refused(f"{patient.name} has no wound to heal.", field)
    return patient


@dataclass(kw_only=True)
class Treat(Command):
    code = "savage.treat"
    label = "Healing roll"

    who: CharacterId
    target: CharacterId
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""
    ticks: list[Id] = field(default_factory=list)

    def roll_request(self, state: State) -> RollRequest:
        medic = savage(state, self.who)
        extra = modifiers(
            ("Patient's wounds", -savage(state, self.target).wounds),
            ("Healer", 2 * medic.has_edge("Healer")),
            (self.modifier_label or "Modifier", self.modifier),
        )
        return trait_roll(medic, "Healing", extra=extra, ticks=self.ticks)

    def run(self, play: Play) -> None:
        medic, patient = savage(play, self.who), _patient(play, self.target, "target")
        if not medic.up:
            raise Refused(f"{medic.name} is {medic.state}, and cannot act.", "who")
        if medic.shaken:
            play.warn(f"{medic.name} acted while Shaken.")
        roll = play.roll(self.roll_request(play))
        play.log(TREATED, medic, patient, rolls=[roll], outcome=outcome(roll))
        heal(play, patient, min(successes(roll), MOST_HEALED), rises=patient.state != "bleeding")


@dataclass(kw_only=True)
class HealNaturally(Command):
    code = "savage.natural_healing"
    label = "Natural healing"

    targets: list[CharacterId]
    modifier: Bonus = 0
    modifier_label: BonusLabel = ""

    def run(self, play: Play) -> None:
        patients = [_patient(play, id, "targets") for id in sorted(set(self.targets))]
        if not patients:
            raise Refused("Choose who rolls.", "targets")
        if bleeding := [patient.name for patient in patients if patient.state == "bleeding"]:
            raise Refused(f"{bleeding[0]} is Bleeding Out. That has to stop first.", "targets")
        if early := [patient.name for patient in patients if not rolls_due(play, patient)]:
            play.confirm(f"Five days have not passed yet for {', '.join(early)}.")
        extra = modifiers((self.modifier_label or "Modifier", self.modifier))
        requests = [trait_roll(patient, "Vigor", "Natural healing", extra=extra) for patient in patients]
        for patient, roll in zip(patients, play.roll_all(requests), strict=True):
            if (due := mends_at(patient)) is not None:
                patient.mending_since = min(due, play.now)
            play.log(MENDED, patient, rolls=[roll], outcome=outcome(roll))
            heal(play, patient, min(successes(roll), MOST_HEALED))

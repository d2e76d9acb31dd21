"""The Healing skill in the Adventure Edition: saving a life, and treating Wounds."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able, spend_action
from campaigns.characters.rules.effects import end_effects
from campaigns.characters.rules.harm import PURGING_POWER
from campaigns.characters.rules.sight import within_reach
from campaigns.engine.clock import TIMERS
from campaigns.engine.clock_moves import move_clock, report_stop
from campaigns.engine.dice import modifiers
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.gametime import MINUTE, span
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.healing import (
    MOST_HEALED,
    TREATED,
    Treatment,
    heal,
    patient_of,
    take_his_try,
)
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK, TO_TREAT
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.traits import is_critical, outcome, savage, successes, trait_roll
from campaigns.games.savage.rules.wounds import STABLE, wound
from campaigns.games.savage.swade.rules.harm_terms import MENDED_BY_REPAIR, NO_GOLDEN_HOUR, ONLY_MAGIC_HEALS

A_WOUND_TAKES = 10 * MINUTE
NO_KIT = -1

PURGING_POWER.add(SWADE, "Healing for older Wounds")

TENDED = EventType(
    "savage.tended",
    "harm",
    "{actor} works on {target}'s Wounds: {outcome}.",
    "It takes {seconds:span}.",
    rule="swade-harm#healing",
    about="target",
)


def healable_wounds(state: State, patient: Savage, *, older: bool = False) -> int:
    """Those within the Golden Hour, unless `older` ones can be reached too."""
    return patient.wounds if older or patient.switch(NO_GOLDEN_HOUR) else patient.fresh_wounds(state.now)


def mending_skill(patient: Savage) -> str:
    return "Repair" if patient.switch(MENDED_BY_REPAIR) else "Healing"


def treatment_time(patient: Savage) -> int:
    return max(1, patient.wounds) * A_WOUND_TAKES


def dying(character: Savage) -> bool:
    """Whether he needs first aid, within rounds."""
    return character.state == "bleeding" or (character.state == "down" and character.under(HEART_ATTACK))


@dataclass(kw_only=True)
class Stabilise(Treatment):
    """An action, which heals no Wound."""

    code = "savage.stabilise"
    label = "First aid"
    by_owner = True

    def run(self, play: Play) -> None:
        medic, patient = savage(play, self.who), self._patient(play)
        if medic.shaken and not play.in_fight(medic):
            play.warn(f"{medic.name} acted while Shaken.")
        extra = spend_action(play, medic) + modifiers(
            ("Heart attack", TO_TREAT * patient.under(HEART_ATTACK)),
            (self.modifier_label or "Modifier", self.modifier),
        )
        roll = play.roll(trait_roll(medic, "Healing", also=[ACTION], extra=extra, ticks=self.ticks))
        play.log(TREATED, medic, patient, rolls=[roll], outcome=outcome(roll))
        if successes(roll):
            end_effects(play, patient, lambda effect: effect.source == HEART_ATTACK)
            if patient.state == "bleeding":
                patient.state, patient.bleeds_at = "down", None
                play.log(STABLE, patient)

    def _patient(self, play: Play) -> Savage:
        if not dying(patient := savage(play, within_reach(play, self.target, "target").id)):
            raise Stale(f"{patient.name} {'is dead' if patient.state == 'dead' else 'is not dying'}.")
        return patient


@dataclass(kw_only=True)
class TreatWounds(Treatment):
    code = "savage.treat_wounds"
    label = "Healing roll"

    kit: bool = True
    moves_clock: bool = True

    def run(self, play: Play) -> None:
        medic, patient = savage(play, self.who), patient_of(play, self.target, "target")
        require_able(medic, "who")
        seconds = treatment_time(patient)
        self._check(play, medic, patient, seconds)
        extra = modifiers(
            ("No kit", 0 if self.kit else NO_KIT), (self.modifier_label or "Modifier", self.modifier)
        )
        roll = play.roll(
            trait_roll(medic, mending_skill(patient), also=[ACTION], extra=extra, ticks=self.ticks)
        )
        botched = is_critical(play, roll)
        play.log(TENDED, medic, patient, rolls=[roll], outcome=outcome(roll), seconds=seconds)
        if botched:
            tried = patient.treated_by
            wound(play, patient, 1)
            patient.treated_by = tried  # The Wound that he made earns nobody another try.
        else:
            heal(
                play,
                patient,
                min(successes(roll), MOST_HEALED, healable_wounds(play, patient) or MOST_HEALED),
            )
        # Whoever the roll has left dying must have his chance of first aid.
        if self.moves_clock and not dying(patient):
            until = play.now + seconds
            report_stop(play, until, move_clock(play, until))

    def _check(self, play: Play, medic: Savage, patient: Savage, seconds: int) -> None:
        if dying(patient):
            raise Refused(f"{patient.name} is dying, and needs first aid before anything else.", "target")
        if patient.switch(ONLY_MAGIC_HEALS):
            raise Refused(f"Only magic heals {patient.name}.", "target")
        doubts = [] if patient.switch(NO_GOLDEN_HOUR) else take_his_try(play, medic, patient)
        if play.in_fight(medic) or play.in_fight(patient) or (self.moves_clock and play.fight):
            doubts.append(f"It takes {span(seconds)}, and a fight is running.")
        if self.moves_clock:
            others = [each.name for each in play.all(Savage, timed=True) if dying(each)]
            doubts += [f"{name} is dying, and may not last {span(seconds)}." for name in others]
        if doubts:  # Agreeing to one agrees to all, so they are asked together.
            cautions = [
                timer.caution(play, play.now + seconds) for timer in TIMERS.values() if self.moves_clock
            ]
            play.confirm(" ".join(filter(None, doubts + cautions)))

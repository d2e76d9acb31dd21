"""Deluxe's Healing roll."""

from dataclasses import dataclass

from campaigns.characters.rules.acting import require_able
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.play import Play
from campaigns.engine.state import State
from campaigns.games.savage.rules.healing import (
    MOST_HEALED,
    TREATED,
    Treatment,
    heal,
    patient_of,
    take_his_try,
)
from campaigns.games.savage.rules.heart_attacks import HEART_ATTACK, TO_TREAT
from campaigns.games.savage.rules.terms import ACTION
from campaigns.games.savage.rules.traits import outcome, savage, successes, trait_roll


@dataclass(kw_only=True)
class Treat(Treatment):
    code = "savage.treat"
    label = "Healing roll"

    def roll_request(self, state: State) -> RollRequest:
        medic, patient = savage(state, self.who), savage(state, self.target)
        extra = modifiers(
            ("Patient's wounds", -patient.wounds),
            ("Heart attack", TO_TREAT * patient.under(HEART_ATTACK)),
            (self.modifier_label or "Modifier", self.modifier),
        )
        return trait_roll(medic, "Healing", also=[ACTION], extra=extra, ticks=self.ticks)

    def run(self, play: Play) -> None:
        medic, patient = savage(play, self.who), patient_of(play, self.target, "target")
        require_able(medic, "who")
        if medic.shaken:
            play.warn(f"{medic.name} acted while Shaken.")
        if patient.state != "bleeding" and not patient.under(HEART_ATTACK):
            for doubt in take_his_try(play, medic, patient):
                play.confirm(doubt)
        roll = play.roll(self.roll_request(play))
        play.log(TREATED, medic, patient, rolls=[roll], outcome=outcome(roll))
        most = min(patient.fresh_wounds(play.now) or MOST_HEALED, MOST_HEALED)
        heal(play, patient, min(successes(roll), most), rises=patient.state != "bleeding")

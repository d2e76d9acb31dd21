"""Forms for first aid, for treating Wounds, and for the fallen Extras."""

import re
from typing import Any

from django import forms

from campaigns.characters.rules.acting import why_no_action
from campaigns.characters.rules.sight import in_sight
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Stale
from campaigns.engine.gametime import span
from campaigns.engine.state import State
from campaigns.games.savage.actions.healing import TreatmentForm, patients
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.aftermath import RollForSurvivors, fate_unknown
from campaigns.games.savage.swade.rules.healing import (
    Stabilise,
    TreatWounds,
    dying,
    mending_skill,
    treatment_time,
)
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Picks, chips
from campaigns.web.forms import ActionForm

# What gear is called that serves each skill. It only decides how the form's box begins.
_KITS = {
    "Healing": re.compile(
        r"\b(med\w*|first.aid|heal\w*|trauma|surg\w*|doctor)\W*s? ?(kit|bag|pack|supplies)", re.I
    ),
    "Repair": re.compile(r"\btool|\brepair kit", re.I),
}


def _has_kit(medic: Savage, skill: str) -> bool:
    usable = [item for item in medic.items.values() if item.place != "confiscated" and not item.broken]
    return any(_KITS[skill].search(item.name) for item in usable)


class FirstAidForm(TreatmentForm):
    slug = "stabilise"
    game = SWADE
    title = "First aid"
    intro = "It takes an action. A success stops Bleeding Out or a heart attack, and heals no Wound."
    nobody = "Nobody is dying."
    makes = Stabilise
    players = True
    menus = ("sheet", "fighter", "turn")
    order = 7

    @classmethod
    def patients(cls, viewer: Viewer) -> list[Savage]:
        state = viewer.state
        found = [each for each in state.all(Savage, timed=True) if each.in_play and dying(each)]
        return [c for c in found if viewer.referee or viewer.controls(c.id) or in_sight(state, c)]

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        """A player is offered it for anyone, and an NPC only for another."""
        if not super().offer(viewer, subject) or why_no_action(subject):
            return ""
        return cls.title if any(each.npc or not subject.npc for each in cls.patients(viewer)) else ""


class TreatWoundsForm(TreatmentForm):
    slug = "treat"
    game = SWADE
    intro = "A success removes one Wound, and a raise two. A Critical Failure adds one."
    nobody = "Nobody has a Wound to treat. Whoever is dying needs first aid before that."
    makes = TreatWounds
    skills = ("Healing", "Repair")

    kit = forms.BooleanField(label="With a kit (−1 without)", required=False)
    moves_clock = forms.BooleanField(label="Move the clock on by that time", required=False)

    @classmethod
    def patients(cls, viewer: Viewer) -> list[Savage]:
        return [each for each in patients(viewer) if not dying(each)]

    def describe(self, patient: Savage) -> str:
        skill = mending_skill(patient)
        notes = [
            "" if patient.up else patient.state,
            span(treatment_time(patient)),
            skill * (skill != "Healing"),
        ]
        return f"{patient.name} ({', '.join(filter(None, notes))})"

    def prepare(self) -> None:
        super().prepare()
        first = self.state.find(Savage, self.initial["target"])
        self.initial["kit"] = _has_kit(
            self.state.get(Savage, self.subject.id), mending_skill(first) if first else "Healing"
        )
        self.initial["moves_clock"] = not self.state.fight

    def layout(self) -> list[Any]:
        target, *rest = super().layout()
        return [target, "kit", "moves_clock", *rest]


def _fallen(state: State, encounter: Encounter) -> list[Savage]:
    return [each for each in state.many(Savage, encounter.members) if fate_unknown(each)]


class SurvivorsForm(ActionForm):
    slug = "survivors"
    game = SWADE
    title = "Who survived?"
    submit = "Roll Vigor"
    intro = "Each fallen Extra lives on a success, and is dead on a failure."
    makes = RollForSurvivors
    amendable = True
    menus = ("aftermath",)
    order = 40

    encounter = Id()
    targets = Picks(label="Who")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if _fallen(viewer.state, subject) else ""

    def prepare(self) -> None:
        if not (fallen := _fallen(self.state, self.find_encounter(Encounter))):
            raise Stale("No fallen Extra's fate is in doubt.")
        self.choose("targets", [(each.id, each.name) for each in fallen])
        self.initial["targets"] = [each.id for each in fallen]

    def layout(self) -> list[Any]:
        return [chips("targets")]

"""Forms for the Healing skill and for natural healing."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.play import TargetsForm, playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.healing import (
    HEALING_RULES,
    NATURAL_HEALING,
    HealNaturally,
    mends_at,
    rolls_due,
)
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Modified, Number, Pick, Picks, Text, chips, in_play, row
from campaigns.web.ticks import TickBoxes, boxes_by_person


def patients(viewer: Viewer) -> list[Savage]:
    everyone = viewer.state.many(Savage, dict(in_play(viewer)))
    return [c for c in everyone if c.state != "dead" and (c.wounds or not c.up)]


class TreatmentForm(CharacterForm, Modified):
    title = "Healing roll"
    submit = "Roll Healing"
    amendable = previewed = True
    menus: ClassVar[tuple[str, ...]] = ("sheet", "fighter")
    section = "rolls"
    order = 35
    skills: ClassVar[tuple[str, ...]] = ("Healing",)
    nobody: ClassVar[str] = "Nobody is down or wounded."

    target = Pick(label="Patient", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up else ""

    @classmethod
    def patients(cls, viewer: Viewer) -> list[Savage]:
        return patients(viewer)

    def describe(self, patient: Savage) -> str:
        return patient.name if patient.up else f"{patient.name} ({patient.state})"

    def prepare(self) -> None:
        super().prepare()
        found = sorted(
            self.patients(self.viewer.at(self.state)), key=lambda c: (c.npc, c.state != "bleeding")
        )
        self.choose("target", [(c.id, self.describe(c)) for c in found])
        self.initial["target"] = found[0].id if found else None
        self.intro = self.intro if found else self.nobody
        rolled = [each for skill in self.skills for each in self.viewer.game.roll_targets(skill)]
        self.extras = self.offer_ticks(self.state, self.subject, (*rolled, ACTION), ())

    def layout(self) -> list[Any]:
        modifier, *ticks = self.extras
        return [chips("target"), *ticks, Folded("Modifiers", modifier)]


class NaturalHealingForm(TargetsForm):
    slug = "natural_healing"
    game = "savage"
    title = "Natural healing"
    submit = "Roll Vigor"
    intro = "One roll for each five days. A success removes one wound, and a raise two."
    makes = HealNaturally
    amendable = True
    menus = ("sheet", "downtime")
    order = 36

    modifier = Number(required=False)
    modifier_label = Text(label="For", required=False, help_text="Good care, or hard travel.")
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        hurt = not isinstance(subject, Savage) or mends_at(subject) is not None
        return cls.title if playable(subject) and hurt else ""

    def prepare(self) -> None:
        super().prepare()
        rules = HEALING_RULES.for_game(self.viewer.game)
        hurt = [c for c in patients(self.viewer.at(self.state)) if not rules.why_no_mending(c)]
        due = [c.id for c in hurt if rolls_due(self.state, c)]
        self.choose("targets", [(c.id, f"{c.name} (due)" if c.id in due else c.name) for c in hurt])
        self.initial.setdefault("targets", due)
        self.intro = self.intro if hurt else "Nobody is wounded."
        rolled = (*self.viewer.game.roll_targets("Vigor"), NATURAL_HEALING)
        self.boxes = TickBoxes(self, boxes_by_person(self.state, hurt, "targets", rolled))

    def layout(self) -> list[Any]:
        return [chips("targets"), self.boxes, row("modifier", "modifier_label")]

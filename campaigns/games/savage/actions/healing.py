"""Forms for the Healing skill and for natural healing."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import TargetsForm, playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.healing import NATURAL_HEALING, HealNaturally, Treat, rolls_due
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Modified, Number, Pick, Picks, Text, chips, in_play, row
from campaigns.web.ticks import TickBoxes, boxes_by_person


def _patients(viewer: Viewer) -> list[Savage]:
    everyone = viewer.state.many(Savage, dict(in_play(viewer)))
    return [c for c in everyone if c.state != "dead" and (c.wounds or not c.up)]


class HealingForm(CharacterForm, Modified):
    slug = "treat"
    game = "savage"
    title = "Healing roll"
    submit = "Roll Healing"
    intro = "A success removes one wound and stops Bleeding Out. A raise removes two."
    makes = Treat
    amendable = previewed = True
    menus = ("sheet", "fighter")
    section = "rolls"
    order = 35

    target = Pick(label="Patient", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up else ""

    def prepare(self) -> None:
        super().prepare()
        patients = sorted(_patients(self.viewer.at(self.state)), key=lambda c: (c.npc, c.state != "bleeding"))
        self.choose("target", [(c.id, c.name if c.up else f"{c.name} ({c.state})") for c in patients])
        self.initial["target"] = patients[0].id if patients else None
        self.intro = self.intro if patients else "Nobody is down or wounded."
        self.extras = self.offer_ticks(
            self.state, self.subject, (*self.viewer.game.roll_targets("Healing"), ACTION), ()
        )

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
        hurt = not isinstance(subject, Savage) or (subject.wounds and subject.state != "dead")
        return cls.title if playable(subject) and hurt else ""

    def prepare(self) -> None:
        super().prepare()
        patients = _patients(self.viewer.at(self.state))
        due = [c.id for c in patients if rolls_due(self.state, c)]
        self.choose("targets", [(c.id, f"{c.name} (due)" if c.id in due else c.name) for c in patients])
        self.initial.setdefault("targets", due)
        self.intro = self.intro if patients else "Nobody is wounded."
        rolled = (*self.viewer.game.roll_targets("Vigor"), NATURAL_HEALING)
        self.boxes = TickBoxes(self, boxes_by_person(self.state, patients, "targets", rolled))

    def layout(self) -> list[Any]:
        return [chips("targets"), self.boxes, row("modifier", "modifier_label")]

"""Deluxe's forms for pushing and disarming a foe."""

from typing import Any

from django import forms

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.web.fields import chips
from combat.savage.actions.manoeuvres.base import AtFoeForm, RolledForm
from combat.savage.actions.manoeuvres.force import DisarmingForm
from combat.savage.actions.situations import tick
from combat.savage.deluxe.rules.disarms import Disarm
from combat.savage.deluxe.rules.pushes import Push


class PushForm(AtFoeForm, RolledForm):
    slug = "push"
    game = DELUXE
    title = "Push"
    intro = "Both roll Strength."
    makes = Push
    order = 12

    result = forms.ChoiceField(label="To", widget=forms.RadioSelect, initial="back")
    run_up = tick("After moving 3″ or more: +2")

    def prepare(self) -> None:
        super().prepare()
        results = [("back", "Push back"), ("obstacle", "Push into an obstacle"), ("prone", "Knock prone")]
        if shield := self.actor.shield:
            results.append(("bash", f"Bash with {shield.name}"))
        self.choose("result", results)
        self.roll_with(self.actor, ["Strength"], self.their_ticks(self.foes, self.targets_for(["Strength"])))

    def layout(self) -> list[Any]:
        return [chips("target"), chips("result"), "run_up", *self.tail()]


class DisarmForm(DisarmingForm):
    slug = "disarm"
    game = DELUXE
    intro = "An attack on the arm, at −2. The target drops the weapon unless Strength reaches the damage."
    makes = Disarm

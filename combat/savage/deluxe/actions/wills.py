"""The form for a Test of Will."""

from typing import Any

from django import forms

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.web.fields import chips
from combat.savage.actions.manoeuvres.base import AtFoeForm, RolledForm
from combat.savage.deluxe.rules.wills import RESIST_WILL, RESISTED_BY, WillTest


class WillTestForm(AtFoeForm, RolledForm):
    slug = "test_of_will"
    game = DELUXE
    title = "Test of Will"
    intro = "A win is +2 on the next action against the target, and a raise Shakes too."
    makes = WillTest
    order = 10

    skill = forms.ChoiceField(label="With", widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        dice = {skill: self.actor.die(skill) for skill in RESISTED_BY}
        self.choose(
            "skill", [(s, f"{s} {die or 'unskilled'}, against {RESISTED_BY[s]}") for s, die in dice.items()]
        )
        sizes = {skill: die.sides + die.bonus if die else 0 for skill, die in dice.items()}
        self.initial["skill"] = max(sizes, key=sizes.__getitem__)
        resisting = [*self.targets_for(RESISTED_BY.values()), RESIST_WILL]
        self.roll_with(self.actor, RESISTED_BY, self.their_ticks(self.foes, resisting))

    def layout(self) -> list[Any]:
        return [chips("target"), chips("skill"), *self.tail()]

"""Forms for what draws a free attack: withdrawing, and closing."""

from typing import Any

from django import forms

from campaigns.store.viewer import Viewer
from campaigns.web.fields import Pick, Picks, chips
from combat.savage.actions.fighters import FighterForm
from combat.savage.actions.manoeuvres.base import ManoeuvreForm
from combat.savage.rules.closing import CloseIn
from combat.savage.rules.reactions import ready_ability
from combat.savage.rules.withdrawing import Withdraw, in_melee_with


class WithdrawForm(ManoeuvreForm, FighterForm):
    slug = "withdraw"
    title = submit = "Withdraw"
    intro = "Each adjacent foe who can act, and is not Shaken, gets a free attack."
    makes = Withdraw
    amendable = True
    players = False
    order = 30

    targets = Picks(label="Adjacent foes")

    def prepare(self) -> None:
        super().prepare()
        self.choose("targets", self.others(allies=False))
        self.initial["targets"] = in_melee_with(self.fight, self.subject.id)

    def layout(self) -> list[Any]:
        return [chips("targets")]


class CloseInForm(FighterForm):
    slug = "close_in"
    game = "savage"
    title = "A foe closes"
    submit = "Offer the free attack"
    makes = CloseIn
    order = 31

    target = Pick(label="Who has come within reach", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return (
            cls.title if viewer.state.in_fight(subject) and ready_ability(viewer.state, subject, True) else ""
        )

    def prepare(self) -> None:
        super().prepare()
        self.choose("target", self.others(allies=False))

    def layout(self) -> list[Any]:
        return [chips("target")]

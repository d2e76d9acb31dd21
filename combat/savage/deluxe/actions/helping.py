"""Forms for helping an ally, in a fight and outside one."""

from typing import Any

from django import forms

from campaigns.games.savage.actions.cooperation import HelpedRollForm
from campaigns.games.savage.deluxe.rules.cooperation import Cooperate
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.web.fields import chips
from campaigns.web.ticks import TickBoxes, boxes_by_trait
from combat.savage.actions.manoeuvres.base import AtFoeForm, RolledForm
from combat.savage.deluxe.rules.helping import Help


class HelpForm(AtFoeForm, RolledForm):
    slug = "help"
    game = DELUXE
    title = "Help"
    intro = "Each success and raise is +1 on the ally's next roll of that trait, until their next turn ends."
    makes = Help
    wide = True
    order = 60

    trait = forms.ChoiceField(label="With", widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.fields["target"].label = "Ally"
        self.initial["target"] = next((ally.id for ally in self.foes if not ally.unseen), None)
        traits = self.viewer.game.traits_of(self.actor)
        self.choose("trait", zip(traits, traits, strict=True))
        self.roll_with(self.actor, [], [])
        self.boxes = TickBoxes(self, boxes_by_trait(self.state, self.actor, traits, also=[ACTION]))

    def is_open(self, target: Savage) -> object:
        return target.up and self._allied(target)

    def layout(self) -> list[Any]:
        return [chips("target"), chips("trait"), *self.tail()]


class CooperateForm(HelpedRollForm):
    slug = "cooperate"
    game = DELUXE
    title = "Cooperative roll"
    intro = "Each success and raise of a helper's is +1, up to +4. Strength has no limit."
    makes = Cooperate

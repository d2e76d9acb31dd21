"""The form for Supporting all whom a leader leads."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.contest_terms import SUPPORT
from campaigns.games.savage.swade.rules.round_terms import INSPIRES
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, chips
from combat.savage.actions.manoeuvres.base import AT_HAND, RolledForm
from combat.savage.actions.manoeuvres.own import OwnForm
from combat.savage.swade.actions.support import IN_FIGHTS
from combat.savage.swade.actions.traits import TraitsForm, other_choice
from combat.savage.swade.rules.fights import LIMITED_ACTION
from combat.savage.swade.rules.inspiring import BATTLE, Inspire


class InspireForm(OwnForm, TraitsForm, RolledForm):
    slug = "inspire"
    game = SWADE
    title = "Inspire"
    intro = "A Battle roll Supports the next roll of one trait, for everyone led."
    makes = Inspire
    menus = AT_HAND
    order = 6
    paired = ("trait",)

    trait = forms.ChoiceField(label="On their rolls of", widget=forms.RadioSelect, initial=IN_FIGHTS[0])
    other_trait = other_choice("Or on their rolls of")

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return actor.switch(INSPIRES) and not LIMITED_ACTION.used(viewer.state, actor)

    def prepare(self) -> None:
        super().prepare()
        self.offer_traits("trait", {trait: trait for trait in self.viewer.game.traits}, IN_FIGHTS)
        self.roll_with(self.actor, [BATTLE], [], SUPPORT)

    def layout(self) -> list[Any]:
        *usual, modifiers = self.tail()
        return [chips("trait"), *usual, Folded("Other traits", "other_trait"), modifiers]

    def command(self, values: Json) -> Command:
        return super().command(self.chosen(values))

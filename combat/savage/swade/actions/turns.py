"""Forms for an ambush, for changing a card, and for declaring actions."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.savage.rules.bennies import purse
from campaigns.games.savage.rules.editions import SWADE
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Number, Picks, Text, chips
from combat.savage.actions.cards import Card, StartForm
from combat.savage.rules.order import REAL_CARDS
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.cards import BuyCard, ChooseCard, may_change_card
from combat.savage.swade.rules.turns import Declare


class AmbushForm(StartForm):
    game = SWADE

    ambushers = Picks(
        label="Lying in ambush",
        help_text="They start on Hold. Those on the other sides roll Notice, or get no card.",
        required=False,
    )

    def prepare(self) -> None:
        super().prepare()
        self.choose("ambushers", [(character.id, character.name) for character in self.fighters])
        ambushers, surprised = self.fields["ambushers"], self.fields["surprised"]
        assert isinstance(ambushers, Picks)
        assert isinstance(surprised, Picks)
        ambushers.sets, surprised.label = surprised.sets, "Surprised, with no roll"

    def layout(self) -> list[Any]:
        cards, surprised = super().layout()
        marked = self.initial["surprised"]
        return [
            cards,
            chips("ambushers"),
            surprised if marked else Folded("Surprise with no roll", surprised),
        ]

    def command(self, values: Json) -> Command:
        if not values["ambushers"]:
            return super().command(values)
        return self.build(Ambush, values | {"fight": self.fight.id, "opening": self.opening(values)})


class BuyCardForm(CharacterForm):
    """With a real deck, its button opens it to ask which card was drawn."""

    slug = "buy_card"
    game = SWADE
    title = submit = "Benny: another card"
    makes = BuyCard
    players = instant = True
    menus = ("fighter",)
    section = "bennies"

    card = Card(help_text="Like AS, 10H or Joker. Blank draws one.")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        state = viewer.state
        dealer = viewer.referee or not state.setting(REAL_CARDS)
        return cls.title if dealer and may_change_card(state, subject) and purse(state, subject) else ""

    def prepare(self) -> None:
        super().prepare()
        if self.viewer.referee and self.state.setting(REAL_CARDS):
            self.is_bound = self.is_bound and "form" in self.given


class ChooseCardForm(CharacterForm):
    slug = "choose_card"
    game = SWADE
    title = submit = "Use this card"
    makes = ChooseCard
    players = instant = True

    card = Text(widget=forms.HiddenInput)


class DeclareForm(CharacterForm):
    slug = "declare"
    game = SWADE
    title = submit = "Declare"
    makes = Declare
    players = instant = True

    turn = Id(required=False)
    actions = Number(widget=forms.HiddenInput)
    group = forms.BooleanField(required=False, widget=forms.HiddenInput)

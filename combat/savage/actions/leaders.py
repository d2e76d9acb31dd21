"""Forms for a leader's range and spare cards."""

from typing import Any

from django import forms

from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Pick, chips
from combat.savage.actions.fighters import FighterForm
from combat.savage.rules.deck import face
from combat.savage.rules.leaders import BackInRange
from combat.savage.rules.openings import GiveCard
from combat.savage.rules.order import cards_of
from combat.savage.rules.reactions import fighter_of


class BackInRangeForm(FighterForm):
    slug = "back_in_range"
    game = "savage"
    title = submit = "Back in a leader's range"
    makes = BackInRange
    instant = True
    section = "order"
    order = 32

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        fighter = fighter_of(viewer.state, subject)
        return cls.title if fighter and fighter.far_from and subject.up else ""


class GiveCardForm(FighterForm):
    slug = "give_card"
    game = "savage"
    title = "Give a card"
    submit = "Give it"
    makes = GiveCard
    players = True
    menus = ("fighter", "sheet")
    order = 13

    card = forms.ChoiceField(widget=forms.RadioSelect)
    target = Pick(label="In place of the card of", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        fighter = fighter_of(viewer.state, subject)
        return cls.title if fighter and fighter.spare_cards and subject.up else ""

    def prepare(self) -> None:
        super().prepare()
        fighters, rules = self.fight.fighters, cards_of(self.state)
        giver = self.state.get(Savage, self.subject.id)
        spare = fighters[self.subject.id].spare_cards
        waiting = [
            (id, f"{name} {face(fighters[id].card)}")
            for id, name in self.others(allies=True)
            if fighters[id].card and not fighters[id].done
            if rules.may_give_card(self.fight, giver, self.state.get(Savage, id))
        ]
        self.choose("card", [(card, face(card)) for card in dict.fromkeys(spare)])
        self.choose("target", waiting)
        self.initial["card"] = next(iter(spare), None)
        self.intro = "" if waiting else "Nobody who could take it has a turn still to come."

    def layout(self) -> list[Any]:
        return [chips("card"), chips("target")]

"""What the editions' forms share, for a roll that others help with outside a fight."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Modified, Picks, chips, in_play, row
from campaigns.web.ticks import Box, TickBoxes, boxes_by_trait


class HelpedRollForm(CharacterForm, Modified):
    submit = "Roll"
    amendable = wide = True
    menus = ("sheet",)
    order = 22

    trait = forms.ChoiceField(label="They all roll", widget=forms.RadioSelect)
    helpers = Picks(label="Helped by")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and not viewer.state.in_fight(subject) else ""

    def prepare(self) -> None:
        super().prepare()
        state = self.state
        self.lead = lead = state.get(Savage, self.subject.id)
        self.traits = traits = self.viewer.game.traits_of(lead)
        everyone = state.many(Savage, dict(in_play(self.viewer.at(state))))
        self.free = [each for each in everyone if each.up and each.id != lead.id and not state.in_fight(each)]
        self.choose("trait", zip(traits, traits, strict=True))
        self.choose("helpers", [(each.id, each.name) for each in self.free])
        boxes = [box.belonging_to(lead) for box in boxes_by_trait(state, lead, traits)]
        boxes += [box.belonging_to(each, "helpers") for each in self.free for box in self.helpers_boxes(each)]
        self.boxes = TickBoxes(self, boxes)

    def helpers_boxes(self, helper: Savage) -> list[Box]:
        return boxes_by_trait(self.state, helper, self.traits)

    def layout(self) -> list[Any]:
        return [chips("trait"), chips("helpers"), self.boxes, row("modifier", "modifier_label")]

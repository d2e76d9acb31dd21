from typing import Any

from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.effects import modifier_words
from campaigns.engine.records import Json
from campaigns.features.calls.rules import CallForRoll, callable_traits
from campaigns.store.names import names_on
from campaigns.web.fields import Folded, Modified, Picks, advantage_field, chips, row
from campaigns.web.forms import ActionForm


class CallForm(ActionForm, Modified):
    slug = "call_for_roll"
    title = "Call for a roll"
    submit = "Call for it"
    amendable = wide = True
    menus = ("tools",)
    order = 12
    hotkey = "g"

    trait = forms.ChoiceField(label="Roll", widget=forms.RadioSelect)
    targets = Picks(label="Who", required=False)
    npcs = Picks(label="NPCs who are not in the fight", required=False)
    advantage = advantage_field()
    secret = forms.BooleanField(
        label="Secret: players throw their dice, but only referees see the results", required=False
    )
    makes = CallForRoll

    def prepare(self) -> None:
        state = self.state
        fighters = state.many(Character, state.fight.members) if state.fight else []
        near = list({c.id: c for c in state.party() + fighters if c.active}.values())
        self.near = [character.id for character in near]
        self.npcs_offered = names_on(self.viewer.campaign, "npc", but=self.near)
        self.ticks_offered = [
            (e.id, f"{c.name}: {e.name} ({modifier_words(state, e).removesuffix(' when ticked')})")
            for c in near
            for e in c.effects.values()
            if e.tick
        ]
        self.choose("trait", [(trait, trait) for trait in callable_traits(state, near)])
        self.choose("targets", [(character.id, character.name) for character in near])
        self.choose("npcs", self.npcs_offered)
        self.choose("ticks", self.ticks_offered)
        self.initial |= {
            "trait": state.game.search_skill,
            "targets": [character.id for character in near if character.up and not character.npc],
        }

    def amended(self, inputs: Json) -> Json:
        return inputs | {"npcs": [id for id in inputs.get("targets", ()) if id not in self.near]}

    def layout(self) -> list[Any]:
        return [
            chips("trait"),
            row("modifier", "modifier_label", "advantage" if self.viewer.game.advantage_dice else None),
            chips("targets"),
            Folded("Other NPCs", chips("npcs")) if self.npcs_offered else None,
            chips("ticks") if self.ticks_offered else None,
            "secret",
        ]

    def command(self, values: Json) -> Command:
        return super().command(values | {"targets": values["targets"] + values["npcs"]})

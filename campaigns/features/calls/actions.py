from typing import Any

from django import forms

from campaigns.characters.rules.conditions import condition_list
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.text import fold
from campaigns.features.calls.models import DismissedCall
from campaigns.features.calls.rules import MOST_CONDITIONS, CallForRoll, CallWithConsequence, callable_traits
from campaigns.features.calls.selectors import latest_call
from campaigns.store.campaigns import revising
from campaigns.store.running import Outcome
from campaigns.web.fields import (
    GONE,
    Dice,
    Folded,
    Id,
    Modified,
    Number,
    Picks,
    Span,
    Text,
    advantage_field,
    chips,
    row,
)
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_trait


class Conditions(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple
    sets = None  # Nobody wants them all.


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
    conditions = Conditions(label="They get", required=False, error_messages=GONE)
    named = Text(label="Another condition", required=False)
    seconds = Span(label="It lasts", required=False, help_text="Blank for as usual.")
    damage = Dice(required=False, help_text="Rolled for each.")
    cause = Text(required=False, help_text="A fall, fire.")
    piercing = Number(label="Armor that it ignores", required=False)
    makes = CallForRoll
    also_makes = (CallWithConsequence,)

    def prepare(self) -> None:
        state = self.state
        fighters = state.many(Character, state.fight.members) if state.fight else []
        near = list({c.id: c for c in state.party() + fighters if c.active}.values())
        self.near = [character.id for character in near]
        others = [character for character in state.all(Character, "npc") if character.id not in self.near]
        self.others = sorted(others, key=lambda character: fold(character.name))
        traits = callable_traits(state, near)
        self.choose("trait", [(trait, trait) for trait in traits])
        self.choose("targets", [(character.id, character.name) for character in near])
        self.choose("npcs", [(character.id, character.name) for character in self.others])
        self.listed = [each.name for each in condition_list(state)]
        self.choose("conditions", zip(self.listed, self.listed, strict=True))
        boxes = [
            box.belonging_to(character, chosen_in)
            for chosen_in, characters in (("targets", near), ("npcs", self.others))
            for character in characters
            for box in boxes_by_trait(state, character, traits)
        ]
        self.boxes = TickBoxes(self, boxes)
        self.initial |= {
            "trait": state.game.search_skill,
            "targets": [character.id for character in near if character.up and not character.npc],
        }

    def amended(self, inputs: Json) -> Json:
        return inputs | {
            "npcs": [id for id in inputs.get("targets", ()) if id not in self.near],
            "named": next((name for name in inputs.get("conditions", ()) if name not in self.listed), ""),
        }

    def layout(self) -> list[Any]:
        return [
            chips("trait"),
            row("modifier", "modifier_label", "advantage" if self.viewer.game.advantage_dice else None),
            chips("targets"),
            Folded("Other NPCs", chips("npcs")) if self.others else None,
            self.boxes,
            Folded(
                "For those who fail",
                chips("conditions") if self.listed else None,
                row("named", "seconds"),
                row("damage", "cause", "piercing"),
            ),
            "secret",
        ]

    def command(self, values: Json) -> Command:
        conditions = list(filter(None, [*values["conditions"], values["named"]]))
        if len(conditions) > MOST_CONDITIONS:
            raise Refused(f"Choose {MOST_CONDITIONS} conditions at most.", "conditions")
        if values["seconds"] and not conditions:
            raise Refused("Choose the condition that lasts this long.", "seconds")
        if (values["cause"] or values["piercing"]) and not values["damage"]:
            raise Refused("Say how much damage it does.", "damage")
        values = values | {"targets": values["targets"] + values["npcs"], "conditions": conditions}
        return self.build(CallWithConsequence if conditions or values["damage"] else CallForRoll, values)


class DismissCallForm(ActionForm):
    slug = "dismiss_call"
    title = submit = "Dismiss"
    players = instant = True

    call = Id()

    def perform(self) -> Outcome:
        """It names the call, so that a late tap leaves a newer one where it is."""
        shown = latest_call(self.viewer)
        if shown and shown.id == self.cleaned_data["call"]:
            with revising(self.viewer.campaign):
                DismissedCall.objects.get_or_create(member=self.viewer.member, call=shown.id)
        return Outcome()

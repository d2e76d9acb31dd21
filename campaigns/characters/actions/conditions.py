"""Giving a condition: from the campaign's list with one tap, or by any name."""

import json
from dataclasses import dataclass
from typing import Any

from crispy_forms.layout import LayoutObject
from django import forms
from django.template import Context
from django.template.loader import render_to_string

from campaigns.characters.actions.play import TargetsForm
from campaigns.characters.rules.conditions import condition_list, condition_on
from campaigns.characters.rules.effects import AddEffect, marks_turn_ends
from campaigns.characters.rules.rolls import RollTrait
from campaigns.engine.bounds import bounds_of
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.formulas import formula
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Number, Span, Text, chips, row
from campaigns.web.panels import panel

ENDINGS = {
    "hand": "When removed",
    "fight": "With the fight",
    "turn": "As their next turn begins",
    "time": "After a time",
}


@dataclass
class Listed:
    name: str
    formula: str
    posts: str

    @property
    def html_id(self) -> str:
        """So that the focus never passes from a button that has gone to the one that takes its place."""
        return f"give-{self.name.encode().hex()}"


def listed(state: State, **values: object) -> list[Listed]:
    """`values` are what each one's button posts, besides its name."""
    return [
        Listed(each.name, formula(each.rules, state.game), json.dumps({"name": each.name, **values}))
        for each in condition_list(state)
    ]


@panel("campaigns/characters/_give_condition.html", "fighter_top")
def fighters_list(viewer: Viewer, fighter: Character) -> Json | None:
    if not (viewer.referee and fighter.active) or viewer.read_only:
        return None
    flags = [vital.label for vital in viewer.game.vitals(viewer.state, fighter) if vital.style == "flag"]
    new = [
        each
        for each in listed(viewer.state, targets=fighter.id)
        if each.name not in (*viewer.game.rare_conditions, *flags) and not condition_on(fighter, each.name)
    ]
    return {"conditions": new} if new else None


class ConditionList(LayoutObject):  # type: ignore[misc]
    def __init__(self) -> None:
        self.fields: list[str] = []

    def __bool__(self) -> bool:
        return True  # A layout with no fields would be left out.

    def render(self, form: Any, context: Context, template_pack: str = "", **options: Any) -> str:
        values = {"conditions": listed(form.state), "url": form.action_url}
        return render_to_string("campaigns/characters/_condition_list.html", values)


class AddEffectForm(TargetsForm):
    slug = "add_effect"
    title = "Add a condition"
    submit = "Add"
    bounds_from = (AddEffect,)
    menus = ("tools", "fighter")
    section = "usual"
    order = 30
    hotkey = "c"
    wide = True
    SLOTS = 3

    name = Text(
        label="Or type a name", help_text="One from the list keeps its rules, unless you give it modifiers."
    )
    ends = forms.ChoiceField(choices=ENDINGS, required=False)  # The list's buttons send none.
    seconds = Span(label="Lasts", required=False)
    tick = forms.BooleanField(
        label="Offer the modifiers as a tick on each roll, rather than always apply them", required=False
    )

    def prepare(self) -> None:
        super().prepare()
        self.initial["ends"] = "fight" if self.state.fight and "lasting" not in self.given else "hand"
        if marks_turn_ends(self.state):
            self.choose(
                "ends", {"usual": "As usual", **ENDINGS, "next turn": "As their next turn ends"}.items()
            )
            self.initial["ends"] = "hand" if "lasting" in self.given else "usual"
        for n in range(self.SLOTS):
            self.fields[f"value{n}"] = Number(label="Modifier", required=False).within(
                bounds_of(RollTrait)["modifier"]
            )
            self.fields[f"to{n}"] = forms.ChoiceField(
                label="To", choices=self.viewer.game.effect_targets, required=False
            )

    def layout(self) -> list[Any]:
        return [
            chips("targets"),
            ConditionList(),
            row("name", "ends", "seconds"),
            Folded("Modifiers", *(row(f"value{n}", f"to{n}") for n in range(self.SLOTS)), "tick"),
        ]

    def command(self, values: Json) -> Command:
        modifiers: dict[str, int] = {}
        for n in range(self.SLOTS):
            if value := values[f"value{n}"]:
                target = values[f"to{n}"] or "all"
                modifiers[target] = modifiers.get(target, 0) + value
        return AddEffect(
            targets=values["targets"],
            name=values["name"],
            modifiers=modifiers,
            tick=values["tick"],
            ends="time" if values["seconds"] else values["ends"] or "usual",
            seconds=values["seconds"],
        )

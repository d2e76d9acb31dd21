"""One rule, written with pickers."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.engine.abilities import WHOLLY, How, Rule, Whose
from campaigns.engine.formulas import HOWS, faults_in, rule_words
from campaigns.engine.games import Game
from campaigns.engine.records import Json
from campaigns.engine.terms import (
    BUILDING_TERMS,
    CASTING_TAGS,
    PENALTIES,
    STANDING_TAGS,
    TAGS,
    Target,
    targets_of,
)
from campaigns.engine.text import fold
from campaigns.web.fields import Number, Text

MOST_TAGS = 6
WHOSE: dict[Whose, str] = {
    "own": "Whoever has it",
    "against": "Those who attack them",
    "allies": "The Extras they lead",
}
NO_FIGURE: tuple[How, ...] = ("halve", "reroll")


def _group(key: str, touched: Target) -> str:
    if key in BUILDING_TERMS:
        return "Building a character"
    if touched.hows == ("switch",):
        return "Special rules"
    return "Rolls" if "cancel" in touched.hows else "Figures"


def _label(touched: Target) -> str:
    label = touched.label.format(value="N", signed="±N")
    return label[:1].upper() + label[1:]


def _tags_for(touched: Target, game: Game[Any]) -> Mapping[str, str]:
    return {**STANDING_TAGS.of(game), **CASTING_TAGS.of(game)} if touched.steady else TAGS.of(game)


def _whose_for(touched: Target, game: Game[Any]) -> list[Whose]:
    open_to = {"own": True, "against": touched.against, "allies": game.leaders}
    return [whose for whose in WHOSE if open_to[whose]]


def _never_applies(rule: Rule, touched: Target, game: Game[Any]) -> dict[str, str]:
    """By field, why a rule's time could never come."""
    faults, tags = {}, _tags_for(touched, game)
    if stray := [TAGS.of(game)[tag] for tag in rule.when if tag not in tags]:
        faults["when"] = f"“{_label(touched)}” is the same for every roll, so it cannot be only {stray[0]}."
    if rule.tick and touched.steady:
        faults["tick"] = f"“{_label(touched)}” has no roll to tick this on. Write it as a condition."
    if rule.whose not in _whose_for(touched, game):
        faults["whose"] = f"{game.title} has no rule for that."
    return faults


class TargetSelect(forms.Select):
    """Each option says what can be done to it, so that the page offers nothing else."""

    game: Game[Any]
    targets: Mapping[str, Target]

    def create_option(self, name: str, value: Any, *args: Any, **options: Any) -> Json:
        option = super().create_option(name, value, *args, **options)
        if touched := self.targets.get(value):
            counted = touched.hows != ("switch",) or "{" in touched.label
            option["attrs"] |= {
                "data-how": " ".join(touched.hows),
                "data-whose": " ".join(_whose_for(touched, self.game)),
                "data-steady": touched.steady and " ".join(_tags_for(touched, self.game)),
                "data-counted": counted,
            }
        return option


class RuleForm(forms.Form):
    what = forms.ChoiceField(
        label="What it touches",
        widget=TargetSelect,
        error_messages={
            "required": "This rule names nothing. Choose what it touches, or remove it.",
            "invalid_choice": "This game has nothing of that name for a rule to touch. Choose again.",
        },
    )
    how = forms.ChoiceField(choices=HOWS, initial="add")
    value = Number(label="Figure", low=-WHOLLY, high=WHOLLY, required=False)
    penalty = forms.ChoiceField(label="Which penalty", required=False)
    when = forms.MultipleChoiceField(label="Only", required=False, widget=forms.CheckboxSelectMultiple)
    tick = Text(
        label="Only if ticked",
        required=False,
        help_text="For what the app cannot know, such as “in towns”. It is offered as a tick on the roll.",
    )
    whose = forms.TypedChoiceField(label="For", choices=WHOSE, required=False, empty_value="own")
    by_number = forms.BooleanField(label="Times the number in the name, as in Size +4", required=False)

    def __init__(
        self, game: Game[Any], prefix: str, data: Mapping[str, Any] | None = None, rule: Rule | None = None
    ) -> None:
        initial = vars(rule) | {"value": rule.value or None} if rule else None
        super().__init__(data, prefix=prefix, initial=initial, use_required_attribute=False, label_suffix="")
        self.game, self.rule = game, rule
        select = self.fields["what"].widget
        self.targets = targets = targets_of(game)
        select.game, select.targets = game, targets
        groups: dict[str, list[tuple[str, str]]] = {"Rolls": [], "Figures": [], "Special rules": []}
        for key, touched in sorted(targets.items(), key=lambda item: fold(_label(item[1]))):
            groups.setdefault(_group(key, touched), []).append((key, _label(touched)))
        choices: Json = {
            "what": [("", "Choose…"), *((name, group) for name, group in groups.items() if group)],
            "penalty": [("", "Choose…"), *sorted(PENALTIES.of(game).items())],
            "when": sorted(TAGS.of(game).items(), key=lambda item: item[1]),
        }
        for name, offered in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = offered
        self.fields["value"].help_text = f"To cancel all of a penalty, {WHOLLY}."

    @property
    def blank(self) -> bool:
        return not any(self[name].value() for name in ("what", "value", "penalty", "when", "tick"))

    @property
    def line(self) -> str:
        """The rule read back, once it is whole."""
        return rule_words(self.rule, self.game) if not self.errors and self.rule else ""

    @property
    def narrowed(self) -> bool:
        """Whether anything is set among the fields that are folded away."""
        said = any(self[name].value() or self[name].errors for name in ("when", "tick", "by_number"))
        return said or self["whose"].value() not in (None, "", "own")

    def clean_when(self) -> list[str]:
        if len(tags := list(dict.fromkeys(self.cleaned_data["when"]))) > MOST_TAGS:
            raise forms.ValidationError(f"Choose {MOST_TAGS} at most. All of them have to be true at once.")
        return tags

    def clean(self) -> None:
        if self.errors:
            return
        rule = Rule(**self.cleaned_data)
        # What the page had hidden is dropped.
        rule.value = 0 if rule.how in NO_FIGURE else rule.value or 0
        rule.penalty = rule.penalty if rule.how in ("cancel", "halve") else ""
        faults = _never_applies(rule, self.targets[rule.what], self.game) | faults_in(rule, self.game)
        for name, fault in faults.items():
            self.add_error(name, fault)
        self.rule = rule

"""A row of the tables, as the administrator and a referee both write it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django import forms

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.abilities.power_fields import PowerForm
from campaigns.abilities.rule_forms import RuleForm
from campaigns.abilities.selectors import read, tables_of
from campaigns.engine.abilities import GRADES, KINDS, MARKS, MOST_RULES, WHOLLY, Ability
from campaigns.engine.ability_faults import faults_among, identity
from campaigns.engine.ability_names import AbilityTable, key_of
from campaigns.engine.games import GAMES
from campaigns.engine.terms import CASTING_TAGS
from campaigns.web.fields import Number, Prose, Text

MOST_NAMES = 12
CHANGED_MEANWHILE = (
    "This row has been edited since you opened it, so nothing was saved. "
    "Save again to replace it with what is here."
)
_NAME_LISTS = ("requires", "excludes", "replaces", "aliases", "subjects")
_RULE_KEY = re.compile(r"(rule-[0-9]{1,6})-what")


class NameLines(Prose):
    """One a line, since a name can have a comma."""

    def __init__(self, **options: Any) -> None:
        super().__init__(2, 2000, **options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        names = [" ".join(line.split()) for line in super().clean(value).splitlines() if line.strip()]
        if len(names) > MOST_NAMES or any(len(name) > 80 for name in names):
            raise forms.ValidationError(
                f"Give {MOST_NAMES} at most, one a line, of up to 80 characters each."
            )
        return names


class AbilityForm(forms.ModelForm[AbilityRow]):
    """Its instance says which game's table it is for, and which campaign's."""

    seen = forms.CharField(required=False, widget=forms.HiddenInput)
    name = Text()
    kind = forms.ChoiceField()
    mark = forms.ChoiceField(choices=MARKS, help_text="It shows beside the formula.")
    grade = forms.ChoiceField(
        choices={"": "The usual"} | GRADES,
        required=False,
        help_text="The usual is that of its name, or of the starter row, or else either.",
    )
    offered = forms.BooleanField(
        label="Offered to players",
        required=False,
        help_text="Until then, it counts only where a referee types its name.",
    )
    requires = NameLines(help_text="One a line, such as Seasoned, Agility d8, Combat 2, or Rich or Noble.")
    excludes = NameLines(help_text="Those that cannot be taken with it. Only one of two has to say so.")
    subjects = NameLines(label="Chosen from", help_text="What it can name in brackets, if only some things.")
    replaces = NameLines(help_text="Those that do nothing beside it, such as its plain form.")
    aliases = NameLines(label="Also typed as", help_text="One a line. Case and punctuation never matter.")
    number = Number(
        -WHOLLY, WHOLLY, label="Usual number", required=False, help_text="For when the sheet gives none."
    )
    repeatable = forms.BooleanField(label="It counts each time that a sheet lists it", required=False)

    class Meta:
        model = AbilityRow
        fields = ["name", "kind"]

    def __init__(self, data: Mapping[str, Any] | None = None, *args: Any, **options: Any) -> None:
        super().__init__(data, *args, **options)
        self.label_suffix = ""
        row = self.instance
        self.game = game = GAMES[row.game]
        stored, self.fault = read(row.game, row.body) if row.body else (None, "")
        self.ability = stored or Ability(name=row.name, kind=row.kind or game.ability_kinds[0])  # type: ignore[arg-type]
        self.initial = vars(self.ability) | {
            "number": self.ability.number or None,
            "offered": row.offered,
            "seen": sha256(f"{row.body}{row.offered}".encode()).hexdigest(),
        }
        self.fields["kind"].choices = {kind: KINDS[kind] for kind in game.ability_kinds}  # type: ignore[attr-defined]
        if row.campaign_id is None:
            del self.fields["offered"]
        if data is None:
            self.rules = [RuleForm(game, f"rule-{n}", rule=each) for n, each in enumerate(self.ability.rules)]
        else:
            prefixes = [found[1] for key in data if (found := _RULE_KEY.fullmatch(key))]
            posted = [RuleForm(game, prefix, data) for prefix in prefixes[: 2 * MOST_RULES]]
            self.rules = [rule for rule in posted if not rule.blank]
        is_power = data is not None and data.get("kind") == "power"
        has_powers = "power" in game.ability_kinds
        self.power = PowerForm(game, data if is_power else None, self.ability.power) if has_powers else None

    @property
    def shown_rules(self) -> list[RuleForm]:
        return self.rules or [RuleForm(self.game, "rule-0")]

    @property
    def new_rule(self) -> RuleForm:
        """For the page to copy, with a number in place of the N."""
        return RuleForm(self.game, "rule-N")

    @property
    def casting_tags(self) -> list[str]:
        return list(CASTING_TAGS.of(self.game))

    @property
    def has_more(self) -> bool:
        """Whether anything is set among the fields that are folded away."""
        folded = (self[name] for name in (*_NAME_LISTS, "number", "repeatable"))
        return any(field.value() or field.errors for field in folded)

    def clean_name(self) -> str:
        if not key_of(self.cleaned_data["name"]):
            raise forms.ValidationError("A name needs a letter or a digit.")
        return str(self.cleaned_data["name"])

    def clean_subjects(self) -> list[str]:
        if any(re.search(r"[()\[\]:]", subject) for subject in self.cleaned_data["subjects"]):
            raise forms.ValidationError("These go in brackets, so they cannot have a bracket or a colon.")
        return list(self.cleaned_data["subjects"])

    def clean(self) -> None:
        if self.instance.pk and self.cleaned_data.get("seen") not in ("", None, self.initial["seen"]):
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = self.initial["seen"]
            self.add_error(None, CHANGED_MEANWHILE)
        if len(self.rules) > MOST_RULES:
            self.add_error(None, f"A row has {MOST_RULES} rules at most.")
        power = self.power if self.power and self.power.is_bound else None
        if {"name", "kind", "mark", "grade", "number", *_NAME_LISTS} <= self.cleaned_data.keys():
            values = {name: value for name, value in self.cleaned_data.items() if name in vars(self.ability)}
            values["number"] = values["number"] or 0
            values["grade"] = values["grade"] if values["kind"] == "hindrance" else ""
            self.ability = replace(self.ability, **values)
            self._check_among_the_others()
        if power:
            self._check_the_condition(power)
        else:
            self._refuse_casting_tags()
        if any(part.errors for part in (*self.rules, power) if part):
            self.add_error(None, "Nothing was saved. The fault is marked below.")
        if not self.errors:
            self.ability.rules = [each.rule for each in self.rules if each.rule]
            self.ability.power = power.power if power else None
            self.instance.offered = self.cleaned_data.get("offered", False)
            vars(self.instance).update(columns_of(self.ability))

    def _check_the_condition(self, form: PowerForm) -> None:
        table = tables_of(self.instance.campaign_id, self.game.key).referees
        for field in ("condition", "reverse_condition") if form.is_valid() else ():
            for name in map(str.strip, getattr(form.power, field).split("/")):
                if name and not table.named("condition", name):
                    form.add_error(field, f"There is no condition called “{name}”. Add that first.")

    def _refuse_casting_tags(self) -> None:
        for form in self.rules:
            for tag, label in CASTING_TAGS.of(self.game).items():
                if form.is_valid() and tag in form.cleaned_data["when"]:
                    form.add_error("when", f"Only a power's rule can be “{label}”.")

    def _check_among_the_others(self) -> None:
        row, ability = self.instance, self.ability
        beside = AbilityRow.objects.filter(game=row.game, campaign=row.campaign_id, kind=ability.kind)
        if key_of(ability.name) in map(key_of, beside.exclude(pk=row.pk).values_list("name", flat=True)):
            self.add_error("name", f"This table already has “{ability.name}”, or a name that is typed alike.")
            return
        if ability.kind == "talent" and "," in ability.name:
            self.add_error("name", "A sheet has commas between its Talents, so a name cannot have one.")
        was = (row.kind, key_of(row.name)) if row.pk else None
        others = tables_of(row.campaign_id, row.game).referees.rows
        shared = tables_of(None, row.game).referees.rows if row.campaign_id else {}
        table = AbilityTable([*shared.values(), *(r for r in others.values() if identity(r) != was), ability])
        for name, fault in faults_among(ability, table, self.game).items():
            self.add_error(name, fault)

"""The campaign's name, settings and house tables, and each person's choice of dice."""

from dataclasses import asdict
from typing import Any

from crispy_forms.layout import Div, Fieldset
from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.errors import Missing, Refused
from campaigns.engine.options import HOUSE_TABLES, SETTINGS, Column, cell
from campaigns.engine.records import Json
from campaigns.features.settings.fields import LONGEST_CELL, NamesCell, TimeCell, time_words
from campaigns.features.settings.rules import ChangeSettings, EditHouseTable
from campaigns.store.campaigns import choose_dice, update_campaign
from campaigns.store.real_dice import REAL_DICE
from campaigns.store.running import Outcome
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Number, Text, row
from campaigns.web.forms import ActionForm


class RenameCampaignForm(ActionForm):
    slug = "rename_campaign"
    title = "Rename the campaign"

    name = Text()

    def prepare(self) -> None:
        self.initial["name"] = self.viewer.campaign.name

    def perform(self) -> Outcome:
        update_campaign(self.viewer.campaign, name=self.cleaned_data["name"])
        return Outcome()


class ChooseDiceForm(ActionForm):
    slug = "choose_dice"
    title = "Your dice"
    players = True
    menus = ("account",)

    real = forms.TypedChoiceField(
        label="When a roll is yours",
        choices={"0": "The app rolls", "1": "I roll real dice, and type them in"},
        coerce=lambda value: value == "1",
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        assert self.viewer.member
        self.member = self.viewer.member
        self.initial["real"] = str(int(self.member.real_dice))
        if not (self.viewer.referee or self.state.setting(REAL_DICE)):
            self.intro = "The referee has turned off real dice for players, so the app rolls for now."

    def perform(self) -> Outcome:
        choose_dice(self.member, self.cleaned_data["real"])
        return Outcome()


class SettingsForm(EditingForm):
    slug = "settings"
    title = "Settings"
    submit = "Save settings"

    def prepare(self) -> None:
        self.groups: dict[str, list[str]] = {}
        settings = SETTINGS.of(self.viewer.game).values()
        for setting in settings:
            options: dict[str, Any] = {"label": setting.label, "help_text": setting.help}
            kind: Any = type(setting.default)
            if setting.choices:
                labels = {
                    str(v): text + (" (default)" if v == setting.default else "")
                    for v, text in setting.choices.items()
                }
                self.fields[setting.key] = forms.TypedChoiceField(choices=labels, coerce=kind, **options)
            elif setting.bounds:
                self.fields[setting.key] = Number(**options).within(setting.bounds)
            else:
                self.fields[setting.key] = forms.BooleanField(required=False, **options)
            self.groups.setdefault(setting.group, []).append(setting.key)
        self.edit({setting.key: self.state.setting(setting) for setting in settings})

    def layout(self) -> list[Any]:
        groups = sorted(self.groups.items(), reverse=True)
        return [Fieldset(group, *self._arranged(names)) for group, names in groups]

    def _arranged(self, names: list[str]) -> list[Any]:
        """Numbers are short, so a group that has any stands in pairs."""
        if any(isinstance(self.fields[name], Number) for name in names):
            return [row(*names[n : n + 2]) for n in range(0, len(names), 2)]
        return names

    def command(self, values: Json) -> Command:
        return ChangeSettings(values=self.edits(values))

    def perform(self) -> Outcome:
        outcome = super().perform()
        outcome.warnings.append("Settings saved.")
        return outcome


class ResetTableForm(ActionForm):
    slug = "reset_table"
    title = submit = "Reset"
    instant = True

    table = Text(widget=forms.HiddenInput)

    def prepare(self) -> None:
        tables = HOUSE_TABLES.of(self.viewer.game)
        if self.given.get("table") not in tables:
            raise Missing("This game has no such table.")
        self.house_table = tables[self.given["table"]]

    def command(self, values: Json) -> Command:
        return EditHouseTable(table=self.house_table.key, rows=None)


class EditTableForm(ResetTableForm):
    slug = "edit_table"
    submit = "Save"
    instant = False
    wide = True
    SPARE_ROWS = 2

    def prepare(self) -> None:
        super().prepare()
        table, rows = self.house_table, self.state.table(self.house_table)
        self.title = f"{table.title} table"
        self.intro = f"{table.help} Empty a row to remove it, or fill a blank one to add one."
        self.rows = [
            [f"r{n}_{column.name}" for column in table.columns] for n in range(len(rows) + self.SPARE_ROWS)
        ]
        for n, names in enumerate(self.rows):
            for name, column in zip(names, table.columns, strict=True):
                self.fields[name] = self._field(column, n + 1)
                value = asdict(rows[n])[column.name] if n < len(rows) else None
                self.initial[name] = time_words(value, column) if column.time and n < len(rows) else value
                if column.example and n == len(rows):
                    self.fields[name].widget.attrs["placeholder"] = column.example

    def _field(self, column: Column, number: int) -> forms.Field:
        options: dict[str, Any] = {"label": column.label, "required": False}
        if column.choices:
            field: forms.Field = forms.ChoiceField(choices={"": ""} | column.choices, **options)
        elif column.time:
            field = TimeCell(column, **options)
        elif column.names:
            field = NamesCell(column, self.state.ability_table(), **options)
        elif column.long:
            field = Text(LONGEST_CELL, widget=forms.Textarea({"rows": 4}), **options)
        else:
            field = Number(-9999, 9999, **options) if column.number else Text(LONGEST_CELL, **options)
        field.widget.attrs["aria-label"] = f"{column.label}, row {number}"
        return field

    def layout(self) -> list[Any]:
        widths = [f"col-sm-{c.width} col-{12 if c.long or c.names else 6}" for c in self.house_table.columns]
        return [
            Div(
                *(Div(name, css_class=width) for name, width in zip(names, widths, strict=True)),
                css_class="row g-2 table-row",
            )
            for names in self.rows
        ]

    def clean(self) -> None:
        self.filled: list[tuple[int, Json]] = []  # Each with its place on the form.
        for n, names in enumerate(self.rows):
            cells = [self.cleaned_data.get(name) for name in names]
            if any(value not in (None, "") for value in cells):
                columns = self.house_table.columns
                values = {column.name: value for column, value in zip(columns, cells, strict=True)}
                self.filled.append((n, values))
                for name, column, value in zip(names, columns, cells, strict=True):
                    if value in (None, "") and column.usual is not None:
                        values[column.name] = column.usual
                    elif value in (None, "") and not column.optional and name not in self.errors:
                        self.add_error(name, "Fill this in, or empty the whole row.")

    def command(self, values: Json) -> Command:
        if all("low" in row for _, row in self.filled):
            self.filled.sort(key=lambda each: float("-inf") if each[1]["low"] is None else each[1]["low"])
        return EditHouseTable(table=self.house_table.key, rows=[row for _, row in self.filled])

    def refused(self, refusal: Refused) -> None:
        columns = self.house_table.columns
        fields = {
            cell(n, column.name): f"r{place}_{column.name}"
            for n, (place, _) in enumerate(self.filled)
            for column in columns
        }
        super().refused(
            Refused(refusal.message, fields[refusal.field]) if refusal.field in fields else refusal
        )

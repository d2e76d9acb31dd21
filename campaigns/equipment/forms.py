from decimal import Decimal
from typing import Any, get_args

from django import forms
from django.core.files.uploadedfile import UploadedFile

from campaigns.engine.errors import Refused
from campaigns.engine.games import GAMES
from campaigns.engine.gear import BANDS, Kind
from campaigns.equipment.cells import BOUNDS, read_cell
from campaigns.equipment.files.grids import MOST_BYTES, MOST_ROWS, TOO_LARGE
from campaigns.equipment.files.tables import read_table
from campaigns.equipment.layouts import (
    COLUMNS,
    FIRST_COLUMNS,
    LAYOUTS,
    SKILL_NAMES,
    SPECIALS,
    Layout,
    system_choices,
)
from campaigns.equipment.models import Equipment
from campaigns.equipment.numbers import plain

BAND_HELP = "Advantage dice, like 0 or −2. Empty if it cannot reach."


class NumberCell(forms.CharField):
    """A number typed as it would be in a file: Cr1,500, 0,5 or −2D."""

    def __init__(self, column: str, game: str, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)
        self.column, self.game = column, game

    def prepare_value(self, value: Any) -> Any:
        return plain(float(value)) if isinstance(value, Decimal) else value

    def to_python(self, value: Any) -> Any:
        text = super().to_python(value) or ""
        layout = LAYOUTS.get(self.game) or next(iter(LAYOUTS.values()))
        try:
            number = read_cell(self.column, text, layout, "" if "," in text else ".")
        except Refused as refusal:
            raise forms.ValidationError(refusal.message) from None
        return Decimal(str(number)) if isinstance(number, float) else number


class EquipmentForm(forms.ModelForm[Equipment]):
    """One row. Once its game is known, the form has only that game's columns, in its words."""

    class Meta:
        model = Equipment
        fields = COLUMNS
        widgets = {"notes": forms.Textarea({"rows": 3})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        game = self.instance.game or str(self.data.get("game", ""))
        for column, field in self.fields.items():
            if column in BOUNDS and column != "concealment":
                help_text = BAND_HELP if column in BANDS else field.help_text
                self.fields[column] = NumberCell(column, game, label=field.label, help_text=help_text)
        if layout := LAYOUTS.get(self.instance.game):
            self._narrow_to(layout)
        else:
            self._explain_each_game()

    def _explain_each_game(self) -> None:
        layouts = LAYOUTS.values()
        for column in self.fields.keys() & FIRST_COLUMNS:
            if words := [
                f"{each.label(column)}, in {each.title}." for each in layouts if column in each.labels
            ]:
                self.fields[column].help_text = " ".join(words)
        self.fields["damage"].help_text = " ".join(
            f"In {each.title}, like {each.dice.example}." for each in layouts
        )

    def _narrow_to(self, layout: Layout) -> None:
        self.fields = {
            name: self.fields[name] for name in (*layout.columns, "offered") if name in self.fields
        }
        for column, field in self.fields.items():
            if column in layout.columns:
                field.label = layout.label(column)
            if column == "damage":
                field.help_text = f"Like {layout.dice.example}."
            elif column == "special" and isinstance(field, forms.ChoiceField):
                field.choices = [(special, SPECIALS.get(special, "None")) for special in layout.specials]


class OwnEquipmentForm(EquipmentForm):
    class Meta(EquipmentForm.Meta):
        fields = (*COLUMNS, "offered")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(field := self.fields.get("skill"), forms.ChoiceField) and self.instance.campaign:
            own = SKILL_NAMES.of(GAMES[self.instance.campaign.game])
            usual = Equipment._meta.get_field("skill").flatchoices
            field.choices = [(skill, own.get(skill, name)) for skill, name in usual]


class SharedEquipmentForm(EquipmentForm):
    game = forms.ChoiceField(choices=system_choices)


class SearchForm(forms.Form):
    search = forms.CharField(required=False, max_length=80, widget=forms.SearchInput)
    kind = forms.ChoiceField(
        required=False, choices=[("", "Any"), *((kind, kind.title()) for kind in get_args(Kind))]
    )
    table = forms.ChoiceField(
        required=False,
        choices=[("", "Both"), ("own", "This campaign's"), ("kept", "Not offered"), ("shared", "Shared")],
    )


class UploadForm(forms.Form):
    file = forms.FileField(
        help_text=f"CSV or XLSX, up to {MOST_BYTES // 1_000_000} MB and {MOST_ROWS:,} rows.",
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.md,.xlsx"}),
        max_length=255,
    )
    game = forms.ChoiceField(
        choices=lambda: [("", "As its game column says"), *system_choices()], required=False
    )

    def __init__(self, *args: Any, game: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.chosen_game = game
        if game:
            del self.fields["game"]

    def clean(self) -> None:
        if self.errors:
            return
        file: UploadedFile = self.cleaned_data["file"]
        self.chosen_game = self.chosen_game or self.cleaned_data["game"]
        try:
            if (file.size or 0) > MOST_BYTES:
                raise Refused(TOO_LARGE)
            self.content = file.read()
            read_table(self.content, self.chosen_game or None)
        except Refused as refusal:
            if refusal.field != "encoding":  # The preview asks for that.
                self.add_error(refusal.field or "file", refusal.message)

"""A power's own figures. The fields are made from the annotations of `Power`, and so follow it."""

from collections.abc import Collection, Mapping
from typing import Any

from django import forms
from django.utils.text import capfirst
from msgspec import inspect

from campaigns.engine.games import Game
from campaigns.engine.power_formulas import power_faults
from campaigns.engine.powers import FOREIGN_FIGURES, MOST_OPTIONS, Power, PowerOption
from campaigns.web.fields import Number, Text

USUAL_FIELDS = 10  # The rest are folded away, unless they are in use.
SPARE_OPTIONS = 2
_PLAIN: dict[str, Any] = {"use_required_attribute": False, "label_suffix": ""}


def _fields_of(kind: type, but: Collection[str] = ()) -> dict[str, forms.Field]:
    """`but` are the fields, and the choices, to leave out."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.DataclassType)
    return {field.name: _field_for(field.type, but) for field in info.fields if field.name not in but}


def _field_for(
    info: inspect.Type, but: Collection[str], label: str | None = None, help_text: str = ""
) -> forms.Field:
    words: dict[str, Any] = {"label": label, "help_text": help_text}
    match info:
        case inspect.Metadata(type=inner, extra_json_schema=schema):
            return _field_for(inner, but, (schema or {}).get("title"), (schema or {}).get("description", ""))
        case inspect.BoolType():
            return forms.BooleanField(required=False, **words)
        case inspect.IntType(ge=low, le=high):
            return Number(low, high, **words)
        case inspect.StrType(max_length=longest):
            return Text(longest, required=False, **words)
        case inspect.LiteralType(values=values):
            choices = [(value, capfirst(str(value)) or "None") for value in values if value not in but]
            return forms.ChoiceField(choices=choices, required="" not in values, **words)
    raise TypeError(f"No form field is known for {info}.")


class OptionForm(forms.Form):
    """One with no name is no option."""

    def __init__(self, data: Mapping[str, Any] | None, n: int, option: PowerOption) -> None:
        prefix = f"option-{n}"
        named = data is not None and str(data.get(f"{prefix}-name", "")).strip()
        super().__init__(data if named else None, prefix=prefix, initial=vars(option), **_PLAIN)
        self.fields = _fields_of(PowerOption)


class PowerForm(forms.Form):
    def __init__(self, game: Game[Any], data: Mapping[str, Any] | None, power: Power | None) -> None:
        self.power = power or Power()
        super().__init__(data, prefix="power", initial=vars(self.power), **_PLAIN)
        foreign = FOREIGN_FIGURES.for_game(game)
        self.fields = _fields_of(Power, {*foreign, "options"})
        self.options = [] if "options" in foreign else self._option_forms(data)

    def _option_forms(self, data: Mapping[str, Any] | None) -> list[OptionForm]:
        blank = PowerOption(name="")
        if data is None:
            shown = [*self.power.options, *[blank] * SPARE_OPTIONS]
        else:
            shown = [blank for n in range(MOST_OPTIONS) if f"option-{n}-name" in data]
        return [OptionForm(data, n, option) for n, option in enumerate(shown[:MOST_OPTIONS])]

    @property
    def usual(self) -> list[forms.BoundField]:
        blank = vars(Power())
        return [
            field
            for n, field in enumerate(self)
            if n < USUAL_FIELDS or field.errors or field.initial != blank[field.name]
        ]

    @property
    def rare(self) -> list[forms.BoundField]:
        usual = self.usual
        return [field for field in self if field not in usual]

    def clean(self) -> None:
        named = [form for form in self.options if form.is_bound]
        if any(form.errors for form in named):
            self.add_error(None, "One of its options has a fault.")
        if not self.errors:
            options = [PowerOption(**form.cleaned_data) for form in named]
            self.power = Power(**self.cleaned_data, options=options)
            for name, fault in power_faults(self.power).items():
                self.add_error(name if name in self.fields else None, fault)

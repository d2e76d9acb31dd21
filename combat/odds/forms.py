"""The questions that the public odds pages answer. Each is read from the address."""

from typing import Any

from crispy_forms.helper import FormHelper
from crispy_forms.layout import Layout
from django import forms
from django.http import QueryDict

from campaigns.games.savage.statblocks.block import SIDES
from campaigns.web.fields import Number, row


def _one_of(choices: dict[int, str], message: str, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        choices=choices, coerce=int, error_messages={"invalid_choice": message}, **options
    )


class OddsForm(forms.Form):
    def __init__(self, query: QueryDict) -> None:
        """Whatever the address leaves out has its default."""
        given = {name: query.get(name, "").strip() or f.initial for name, f in self.base_fields.items()}
        super().__init__(given)
        self.helper = FormHelper()
        self.helper.form_tag, self.helper.disable_csrf = False, True
        self.helper.layout = Layout(row(*self.fields))


class ParryForm(OddsForm):
    combat = Number(0, 20, label="Defender's Combat", initial=2)
    attack = Number(1, 40, label="Attack total", initial=9)
    modifier = Number(-20, 20, initial=0)


class TraitForm(OddsForm):
    die = _one_of({sides: f"d{sides}" for sides in SIDES}, "A trait die is 4, 6, 8, 10 or 12.", initial=8)
    wild = _one_of(
        {1: "Wild Card", 0: "Extra"},
        "Give 1 for a Wild Card, or 0 for an Extra.",
        label="Rolled by",
        initial=1,
    )
    target = Number(1, 40, label="Target number", initial=4)
    modifier = Number(-20, 20, initial=0)

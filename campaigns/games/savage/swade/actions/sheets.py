"""Forms that make, edit and correct a sheet in the Adventure Edition."""

from typing import Any

from django import forms

from campaigns.games.savage.actions.sheets import (
    CorrectSavageForm,
    EditSavageForm,
    Figure,
    NewSavageForm,
    SavageSheet,
)
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.conviction import CONVICTION
from campaigns.games.savage.swade.rules.sheet import SKILLS, SwadeSheet
from campaigns.web.fields import Number, chips, row


class SwadeFields(SavageSheet):
    bounds_from = (SwadeSheet,)
    own_figure = "advances"

    advances = Figure(initial=0, help_text="Four to a Rank.")
    lacks = forms.MultipleChoiceField(
        label="Core skills that it lacks",
        choices=[(name, name) for name in SKILLS.core],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def prepare(self) -> None:
        if not self.viewer.referee:
            del self.fields["lacks"]
        super().prepare()

    def rare_fields(self) -> list[Any]:
        return [chips("lacks")] if "lacks" in self.fields else []


class NewSwadeForm(SwadeFields, NewSavageForm):
    slug = "new_character"
    game = SWADE


class EditSwadeForm(SwadeFields, EditSavageForm):
    slug = "edit_sheet"
    game = SWADE


class CorrectSwadeForm(CorrectSavageForm):
    slug = "correct"
    game = SWADE
    bounds_from = (SwadeSheet,)

    conviction = Number()

    def prepare(self) -> None:
        if not self.viewer.state.setting(CONVICTION):
            del self.fields["conviction"]
        super().prepare()

    def layout(self) -> list[Any]:
        counts = [name for name in ("wounds", "fatigue", "bennies", "conviction") if name in self.fields]
        return [row(*counts), *super().layout()[1:]]

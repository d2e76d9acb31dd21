"""Forms that make, edit and correct a Deluxe sheet."""

from campaigns.games.savage.actions.sheets import (
    CorrectSavageForm,
    EditSavageForm,
    Figure,
    NewSavageForm,
    SavageSheet,
)
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.editions import DELUXE


class DeluxeFields(SavageSheet):
    bounds_from = (DeluxeSheet,)
    own_figure = "charisma"

    charisma = Figure(initial=0)


class NewDeluxeForm(DeluxeFields, NewSavageForm):
    slug = "new_character"
    game = DELUXE


class EditDeluxeForm(DeluxeFields, EditSavageForm):
    slug = "edit_sheet"
    game = DELUXE


class CorrectDeluxeForm(CorrectSavageForm):
    slug = "correct"
    game = DELUXE
    bounds_from = (DeluxeSheet,)

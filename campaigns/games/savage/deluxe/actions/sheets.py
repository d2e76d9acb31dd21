"""Forms that make, edit and correct a Deluxe sheet."""

from campaigns.games.savage.actions.sheets import CorrectSavageForm, EditSavageForm, NewSavageForm
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.games.savage.rules.editions import DELUXE


class NewDeluxeForm(NewSavageForm):
    slug = "new_character"
    game = DELUXE
    bounds_from = (DeluxeSheet,)
    own_figure = "charisma"


class EditDeluxeForm(EditSavageForm):
    slug = "edit_sheet"
    game = DELUXE
    bounds_from = (DeluxeSheet,)
    own_figure = "charisma"


class CorrectDeluxeForm(CorrectSavageForm):
    slug = "correct"
    game = DELUXE
    bounds_from = (DeluxeSheet,)

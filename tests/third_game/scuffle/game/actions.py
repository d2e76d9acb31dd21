from django import forms

from campaigns.characters.actions.sheets import EditCharacterForm, NewCharacterForm
from campaigns.web.fields import Number, Text
from tests.third_game.scuffle.game.rules import Scuffler


class Sheet(forms.Form):
    game = "scuffle"
    bounds_from = (Scuffler,)

    name = Text()
    grit = Number(initial=1)


class NewForm(Sheet, NewCharacterForm):
    slug = "new_character"


class EditForm(Sheet, EditCharacterForm):
    slug = "edit_sheet"
    menus = ("sheet",)


class CorrectForm(Sheet, EditCharacterForm):
    slug = "correct"

    wounds = Number()

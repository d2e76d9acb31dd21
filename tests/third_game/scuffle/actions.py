from django import forms

from campaigns.characters.actions.sheets import EditCharacterForm, NewCharacterForm
from campaigns.web.fields import Number, Text
from combat.actions.lifecycle import StartFightForm
from combat.actions.turns import TargetedForm
from tests.third_game.scuffle.fighting import Swing
from tests.third_game.scuffle.game import Scuffler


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


class StartForm(StartFightForm):
    slug = "start_fight"
    game = "scuffle"


class SwingForm(TargetedForm):
    slug = "attack"
    game = "scuffle"
    title = submit = "Swing"
    makes = Swing

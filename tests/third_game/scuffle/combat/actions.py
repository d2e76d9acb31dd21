from combat.actions.lifecycle import StartFightForm
from combat.actions.turns import TargetedForm
from tests.third_game.scuffle.combat.rules import Swing


class StartForm(StartFightForm):
    slug = "start_fight"
    game = "scuffle"


class SwingForm(TargetedForm):
    slug = "attack"
    game = "scuffle"
    title = submit = "Swing"
    makes = Swing

"""The form for Deluxe's Healing roll."""

from campaigns.games.savage.actions.healing import TreatmentForm
from campaigns.games.savage.deluxe.rules.healing import Treat
from campaigns.games.savage.rules.editions import DELUXE


class HealingForm(TreatmentForm):
    slug = "treat"
    game = DELUXE
    intro = "A success removes one wound and stops Bleeding Out. A raise removes two."
    makes = Treat

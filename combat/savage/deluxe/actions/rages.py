"""The form for coming out of a rage in Deluxe."""

from campaigns.games.savage.rules.editions import DELUXE
from combat.savage.actions.rages import CalmDownForm
from combat.savage.deluxe.rules.rages import CalmDown


class DeluxeCalmDownForm(CalmDownForm):
    slug = "calm_down"
    game = DELUXE
    makes = CalmDown

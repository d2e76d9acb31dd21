"""The form for coming out of a rage in the Adventure Edition."""

from campaigns.games.savage.rules.editions import SWADE
from combat.savage.actions.rages import CalmDownForm
from combat.savage.swade.rules.rages import EndRage


class SwadeCalmDownForm(CalmDownForm):
    slug = "calm_down"
    game = SWADE
    makes = EndRage

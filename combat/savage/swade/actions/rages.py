"""The form for coming out of a rage in the Adventure Edition."""

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.moods import EndRage
from combat.savage.actions.rages import CalmDownForm


class SwadeCalmDownForm(CalmDownForm):
    slug = "calm_down"
    game = SWADE
    makes = EndRage

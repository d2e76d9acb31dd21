"""The Stunned cannot act, but they can resist and Soak, so no finishing move kills them."""

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.states import IS_STUNNED
from combat.savage.rules.manoeuvres.finishing import STILL_RESISTS

STILL_RESISTS.add(IS_STUNNED, IS_STUNNED, SWADE)

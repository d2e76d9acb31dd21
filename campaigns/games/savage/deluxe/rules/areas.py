"""How an area attack falls in Deluxe."""

from campaigns.games.savage.rules.areas import AREA_RULES, AreaRules
from campaigns.games.savage.rules.editions import DELUXE

RULES = AreaRules(
    thrown=(6,),
    fired=(10,),
    meets="sealed",
    lying_is_cover=True,
    cones_are_opposed=True,
    dive="Diving for cover",
)
AREA_RULES.add(DELUXE, RULES)

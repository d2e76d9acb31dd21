"""What being Stunned or Bound means for the manoeuvres that both editions have."""

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.swade.rules.states import IS_STUNNED
from combat.savage.rules.manoeuvres.finishing import STILL_RESISTS
from combat.savage.rules.manoeuvres.places import BEFORE_AREA_ATTACK
from combat.savage.swade.rules.states import warn_if_bound

STILL_RESISTS.add(IS_STUNNED, IS_STUNNED, SWADE)
BEFORE_AREA_ATTACK.add("bound", lambda play, attacker: warn_if_bound(play, attacker, "Agility"), SWADE)

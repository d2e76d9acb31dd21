"""In the Adventure Edition it is a Critical Failure that sends a raging blow astray."""

from functools import partial

from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.traits import is_critical
from combat.savage.rules.moments import AFTER_ATTACK
from combat.savage.rules.rages import swing_blindly

AFTER_ATTACK.add("swing_blindly", partial(swing_blindly, is_critical), SWADE)

"""A rage in Deluxe."""

from functools import partial

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.traits import shows_a_one
from combat.savage.rules.moments import AFTER_ATTACK
from combat.savage.rules.rages import swing_blindly

AFTER_ATTACK.add("swing_blindly", partial(swing_blindly, lambda play, roll: shows_a_one(roll)), DELUXE)

"""The switches of the Adventure Edition's free attacks and creatures. Most are played in combat/."""

from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import SWADE

RIPOSTES = switch("ripostes", "a Free Attack on a foe who misses in melee, {value} a round", game=SWADE)
FORESTALLS = switch("forestalls", "a Free Attack on a foe who closes, {value} a round", game=SWADE)
SLIPS_PAST = switch("slips_past", "on withdrawing, escapes {value} of the Free Attacks", game=SWADE)

HAS_BREATH = switch("has_breath", "has a breath: an Athletics attack on a cone", game=SWADE)
TRAMPLES = switch("tramples", "can stomp on an area, for Strength as damage", game=SWADE)
LEAST_SIZE = switch("least_size", "is of Size {value} at least", game=SWADE)
MORE_ACTIONS = switch("more_actions", "has {value} more actions a turn, at no penalty", game=SWADE)

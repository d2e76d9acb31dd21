"""The switches of Deluxe's free attacks and creatures. They are played in combat/."""

from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import DELUXE

COUNTERS = switch(
    "counters", "once a round, a free attack at {signed} on a foe who misses in melee", game=DELUXE
)
STRIKES_FIRST = switch("strikes_first", "once a round, a free attack on a foe who closes", game=DELUXE)
STRIKES_ALL_FIRST = switch("strikes_all_first", "a free attack on every foe who closes", game=DELUXE)
SLIPS_AWAY = switch("slips_away", "on withdrawing, rolls Agility to escape one free attack", game=DELUXE)
SLIPS_ALL = switch("slips_all", "escapes them all with a raise", game=DELUXE)

BREATHES = switch(
    "breathes", "has a breath: those in its cone roll Agility at −2 or take damage", game=DELUXE
)

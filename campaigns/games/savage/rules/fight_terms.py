"""The words by which an ability's rules touch the order of a fight. The fight itself is in combat/."""

from campaigns.engine.terms import penalty, switch
from campaigns.games.savage.rules.editions import DELUXE, SWADE

LED = "leader"  # The source of the effects that a leader gives.

MULTI_ACTION = penalty("Extra actions", game=SWADE)  # Deluxe's has the same label, and no rule cancels it.

CARDS_DRAWN = switch("cards_drawn", "keeps the best of {value} Action Cards", game="savage")
REDRAWS = switch("redraws", "redraws an Action Card of {value} or less", game="savage")
SENSES_DANGER = switch("senses_danger", "rolls Notice at {signed} not to be surprised", game=DELUXE)
PLANS_BATTLE = switch(
    "plans_battle", "as a fight opens, rolls Knowledge (Battle) for cards to give out", game=DELUXE
)
LEADS_WILD_CARDS = switch("leads_wild_cards", "leads Wild Cards as well as Extras", game=SWADE)

COUNTERS = switch(
    "counters", "once a round, a free attack at {signed} on a foe who misses in melee", game="savage"
)
STRIKES_FIRST = switch("strikes_first", "once a round, a free attack on a foe who closes", game="savage")
STRIKES_ALL_FIRST = switch("strikes_all_first", "a free attack on every foe who closes", game="savage")
SLIPS_AWAY = switch("slips_away", "on withdrawing, rolls Agility to escape one free attack", game="savage")
SLIPS_ALL = switch("slips_all", "escapes them all with a raise", game="savage")

BREATHES = switch(
    "breathes", "has a breath: those in its cone roll Agility at −2 or take damage", game="savage"
)
ENGULFS = switch("engulfs", "deals 2d4 to all inside it, where their Armor is weakest", game="savage")

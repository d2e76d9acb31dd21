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

ENGULFS = switch("engulfs", "deals 2d4 to all inside it, where their Armor is weakest", game="savage")

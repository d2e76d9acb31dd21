"""The words by which an ability's rules touch the Adventure Edition's round, which is itself in combat/."""

from campaigns.engine.terms import switch
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.terms import trait_target

SURPRISE = trait_target("surprise", "Notice rolls not to be surprised", game=SWADE)
FOREWARNED = switch("forewarned", "with a raise against surprise, starts on Hold", game=SWADE)

HESITATES = switch("hesitates", "keeps the worst of {value} Action Cards, or a Joker", game=SWADE)
CALCULATES = switch(
    "calculates", "on an Action Card of 5 or less, can ignore {value} of one action's penalties", game=SWADE
)

SPARE_CARDS = switch("spare_cards", "Action Cards to give to those they lead: {value} a round", game=SWADE)
INSPIRES = switch("inspires", "can roll Battle to Support all whom they lead", game=SWADE)

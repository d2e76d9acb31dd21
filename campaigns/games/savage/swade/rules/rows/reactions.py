"""The Edges that give a Free Attack, or escape one."""

from campaigns.engine.starter_abilities import stock, turn_on
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.shorthand import edge, improved
from campaigns.games.savage.swade.rules.manoeuvre_terms import FORESTALLS, RIPOSTES, SLIPS_PAST

stock(
    SWADE,
    edge("Counterattack", "S, Fighting d8", turn_on(RIPOSTES, 1)),
    improved("Counterattack", "V", turn_on(RIPOSTES, 3)),
    edge("Extraction", "N, Agility d8", turn_on(SLIPS_PAST, 1)),
    improved("Extraction", "S", turn_on(SLIPS_PAST, 3)),
    edge("First Strike", "N, Agility d8", turn_on(FORESTALLS, 1)),
    improved("First Strike", "H", turn_on(FORESTALLS, 3)),
)

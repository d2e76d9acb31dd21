"""Edges and Hindrances that touch surprise and the cards, and the Leadership Edges."""

from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fight_terms import CARDS_DRAWN, LEADS_WILD_CARDS, REDRAWS
from campaigns.games.savage.rules.sheet import TOUGHNESS
from campaigns.games.savage.rules.shorthand import edge, improved, minor
from campaigns.games.savage.rules.terms import DAMAGE, MELEE, UNSHAKE
from campaigns.games.savage.swade.rules import round_terms as terms
from campaigns.games.savage.swade.rules.states import UNSTUN

CARDS = (
    edge("Quick", "N, Agility d8", turn_on(REDRAWS, 5)),
    edge("Level Headed", "S, Smarts d8", turn_on(CARDS_DRAWN, 2)),
    improved("Level Headed", "S", turn_on(CARDS_DRAWN, 3)),
    edge("Calculating", "N, Smarts d8", turn_on(terms.CALCULATES, 2)),
    edge(
        "Danger Sense",
        "N",
        add(2, terms.SURPRISE),
        turn_on(terms.FOREWARNED),
        add(-2, "notice", tick="to sense an unseen threat"),
    ),
    minor("Hesitant†", turn_on(terms.HESITATES, 2), excludes="Quick, Level Headed"),
)

LEADERSHIP = (
    edge("Command", "N, Smarts d6", add(1, UNSHAKE, whose="allies"), add(1, UNSTUN, whose="allies")),
    edge("Command Presence", "S, Command"),
    edge("Fervor", "V, Spirit d8, Command", add(1, DAMAGE, MELEE, whose="allies"), aliases="Fervour"),
    edge("Hold the Line!", "S, Smarts d8, Command", add(1, TOUGHNESS, whose="allies")),
    edge("Inspire", "S, Command", turn_on(terms.INSPIRES)),
    edge("Natural Leader", "S, Spirit d8, Command", turn_on(LEADS_WILD_CARDS)),
    edge("Tactician", "S, Smarts d8, Command, Battle d6", turn_on(terms.SPARE_CARDS, 1)),
    edge("Master Tactician", "V, Tactician", turn_on(terms.SPARE_CARDS, 2), replaces="Tactician"),
)

stock(SWADE, *CARDS, *LEADERSHIP)

"""The Adventure Edition's Edges that bear on Tests, Support, grappling and the states."""

from campaigns.engine.starter_abilities import add, rule, stock, turn_on
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.shorthand import edge
from campaigns.games.savage.rules.terms import UNSHAKE
from campaigns.games.savage.swade.rules import contest_terms as terms
from campaigns.games.savage.swade.rules.powers.terms import RESISTING_POWERS
from campaigns.games.savage.swade.rules.states import UNSTUN

_UNDERWORLD = "among criminals"

stock(
    SWADE,
    edge(
        "Acrobat",
        "N, Agility d8, Athletics d8",
        rule("reroll", 0, "athletics", terms.IN_GRAPPLE),
        rule("reroll", 0, "athletics", tick="to balance or tumble"),
    ),
    edge("Combat Reflexes", "S", add(2, UNSHAKE), add(2, UNSTUN)),
    edge("Feint", "N, Fighting d8", turn_on(terms.FEINTS)),
    edge("Killer Instinct", "S", rule("reroll", 0, terms.TEST)),
    edge("Bolster", "N, Spirit d8", turn_on(terms.BOLSTERS)),
    edge("Connections", "N", repeatable=True),
    edge("Humiliate", "N, Taunt d8", rule("reroll", 0, "taunt")),
    edge("Menacing", "N, Bloodthirsty or Mean or Ruthless or Ugly", add(2, "intimidation")),
    edge("Provoke", "N, Taunt d6", turn_on(terms.PROVOKES, -2)),
    edge("Rabble-Rouser", "S, Spirit d8", turn_on(terms.ROUSES)),
    edge("Reliable", "N, Spirit d8", rule("reroll", 0, terms.SUPPORT)),
    edge("Retort", "N, Taunt d6", turn_on(terms.RETORTS)),
    edge(
        "Streetwise",
        "N, Smarts d6",
        add(2, "persuasion", tick=f"networking {_UNDERWORLD}"),
        add(2, "intimidation", tick=f"networking {_UNDERWORLD}"),
        add(2, "common knowledge", tick=_UNDERWORLD),
    ),
    edge("Strong Willed", "N, Spirit d8", add(2, terms.RESIST_TEST, terms.WITH_THE_MIND)),
    edge("Iron Will", "S, Brave, Strong Willed", add(2, RESISTING_POWERS)),
    edge("Work the Room", "N, Spirit d8", turn_on(terms.WORKS_THE_ROOM, 2)),
    edge("Work the Crowd", "S, Work the Room", turn_on(terms.WORKS_THE_ROOM, 3), replaces="Work the Room"),
)

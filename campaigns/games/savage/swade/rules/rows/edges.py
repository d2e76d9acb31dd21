"""The Edges that need no rule of their own in code. The rest are with their subjects."""

from campaigns.engine.abilities import CHOSEN
from campaigns.engine.gathering import ANY_PENALTY
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.building.terms import FREE_LANGUAGES, STARTING_FUNDS
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.shorthand import edge
from campaigns.games.savage.rules.traits import UNSKILLED

_ATTRACTED, _KNOWN, _TOWNS = "with someone who is attracted", "when recognised", "in towns"
_SKILLS = ("agility_skills", "smarts_skills", "spirit_skills")

BACKGROUND = (
    edge("Alertness", "N", add(2, "notice"), aliases="Alert"),
    edge(
        "Aristocrat",
        "N",
        add(2, "persuasion", tick="to network among the elite"),
        add(2, "common knowledge", tick="about the elite"),
    ),
    edge(
        "Attractive",
        "N, Vigor d6",
        add(1, "performance", tick=_ATTRACTED),
        add(1, "persuasion", tick=_ATTRACTED),
    ),
    edge(
        "Very Attractive",
        "N, Attractive",
        add(2, "performance", tick=_ATTRACTED),
        add(2, "persuasion", tick=_ATTRACTED),
        replaces="Attractive",
    ),
    edge("Charismatic", "N, Spirit d8", rule("reroll", 0, "persuasion")),
    edge("Fame", "N", add(1, "persuasion", tick=_KNOWN)),
    edge("Famous", "S, Fame", add(2, "persuasion", tick=_KNOWN), replaces="Fame"),
    edge("Linguist", "N, Smarts d6", turn_on(FREE_LANGUAGES, 6)),
    edge("Rich", "N", rule("multiply", 3, STARTING_FUNDS)),
    edge("Filthy Rich", "N, Rich", rule("multiply", 5, STARTING_FUNDS), replaces="Rich"),
)

PROFESSIONAL = (
    edge(
        "Ace",
        "N, Agility d8",
        *(cancel(ANY_PENALTY, 2, skill) for skill in ("boating", "driving", "piloting")),
    ),
    edge(
        "Free Runner", "N, Agility d8, Athletics d6", add(2, "athletics", tick="to climb, or in a foot chase")
    ),
    edge("Investigator", "N, Smarts d8, Research d8", add(2, "research"), add(2, "notice", tick="for clues")),
    edge(
        "Jack-of-All-Trades†",
        "N, Smarts d10",
        *(cancel(UNSKILLED, what=skills, tick="in the skill last studied") for skills in _SKILLS),
        *(rule("step", 2, skills, tick="in the skill last studied with a raise") for skills in _SKILLS),
    ),
    edge("McGyver", "N, Smarts d6, Notice d8, Repair d6", aliases="MacGyver"),
    edge("Mr. Fix It", "N, Repair d8", add(2, "repair"), aliases="Mister Fix It, Ms. Fix It"),
    edge(
        "Scholar",
        "N, Research d8",
        add(2, CHOSEN),
        repeatable=True,
        subjects="Academics, Battle, Occult, Science",
    ),
    edge(
        "Thief",
        "N, Agility d8, Stealth d6, Thievery d6",
        add(1, "thievery"),
        add(1, "stealth", tick=_TOWNS),
        add(1, "athletics", tick="to climb in towns"),
    ),
    edge("Woodsman", "N, Spirit d6, Survival d8", add(2, "survival"), add(2, "stealth", tick="in the wild")),
)

WEIRD_AND_LEGENDARY = (
    edge("Beast Master", "N, Spirit d8", repeatable=True),
    edge("Scavenger", "N, Luck"),
    edge("Followers", "WC, L", repeatable=True),
    edge("Sidekick", "WC, L", repeatable=True),
)

stock(SWADE, *BACKGROUND, *PROFESSIONAL, *WEIRD_AND_LEGENDARY)

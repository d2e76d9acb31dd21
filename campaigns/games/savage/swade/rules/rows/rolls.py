"""Edges and Special Abilities that touch the sheet, Trait rolls and Bennies."""

from campaigns.characters.rules.resistance import AILMENTS, HARDSHIPS
from campaigns.engine.abilities import CHOSEN
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.attack_terms import OFF_HAND
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sharing import SHARES, SHARES_WITH_ANIMALS
from campaigns.games.savage.rules.sheet import EXTRA_BENNIES, NATURAL_ARMOR, PACE, SIZE
from campaigns.games.savage.rules.shorthand import edge, special
from campaigns.games.savage.rules.traits import BENNY_ROLLS, BIGGER_WILD_DIE
from campaigns.games.savage.swade.rules.sheet import (
    AS_AN_EXTRA,
    BOTH_PARRY,
    BUILD,
    CARRYING,
    RUNNING_STEPS,
    STRONG_ATHLETE,
    WOUNDS_HELD,
)

_STURDY = "N, Strength d6, Vigor d6"

EDGES = (
    edge("Ambidextrous", "N, Agility d8", cancel(OFF_HAND), turn_on(BOTH_PARRY), aliases="Ambidexterity"),
    edge("Brawny", _STURDY, add(1, BUILD), rule("step", 1, CARRYING)),
    edge("Brute", _STURDY, turn_on(STRONG_ATHLETE)),
    edge("Elan", "N, Spirit d8", add(2, BENNY_ROLLS)),
    edge("Fleet-Footed", "N, Agility d6", add(2, PACE), rule("step", 1, RUNNING_STEPS)),
    edge("Luck", "N", add(1, EXTRA_BENNIES), aliases="Lucky"),
    edge("Great Luck", "N, Luck", add(2, EXTRA_BENNIES), replaces="Luck"),
    edge(
        "Soldier",
        _STURDY,
        rule("step", 1, CARRYING),
        *(rule("reroll", 0, each) for each in (HARDSHIPS, AILMENTS, "radiation")),
    ),
    edge("Common Bond", "WC, N, Spirit d8", turn_on(SHARES)),
    edge("Beast Bond", "N", turn_on(SHARES_WITH_ANIMALS)),
    edge("Professional", "L, any Trait d12", rule("step", 1, CHOSEN)),
    edge("Expert", "L, Professional", rule("step", 2, CHOSEN), replaces="Professional"),
    edge("Master", "WC, L, Expert", turn_on(BIGGER_WILD_DIE, 10, CHOSEN), repeatable=True),
)

SPECIALS = (
    special("Armor†", add(1, NATURAL_ARMOR, by_number=True), aliases="Armour, Natural Armor, Armored"),
    special("Resilient", add(1, WOUNDS_HELD, AS_AN_EXTRA)),
    special("Very Resilient", add(2, WOUNDS_HELD, AS_AN_EXTRA), replaces="Resilient"),
    special("Size", add(1, SIZE, by_number=True)),
)

stock(SWADE, *EDGES, *SPECIALS)

"""Background, Professional, Social, Weird and Legendary Edges."""

from campaigns.engine.abilities import CHOSEN
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.deluxe.rules.sheet import LOAD_LIMIT, RUNNING_DIE
from campaigns.games.savage.rules.attack_terms import DROP, OFF_HAND
from campaigns.games.savage.rules.building.terms import MOST_TIMES, STARTING_FUNDS
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.fight_terms import REDRAWS, SENSES_DANGER
from campaigns.games.savage.rules.healing import HEALING_POWERS, NATURAL_HEALING, TENDS
from campaigns.games.savage.rules.moods import DRINKS, FORTIFIED, RAGES, RAGING, SWINGS_BLINDLY
from campaigns.games.savage.rules.sharing import SHARES, SHARES_WITH_ANIMALS
from campaigns.games.savage.rules.sheet import (
    CHARISMA,
    EXTRA_BENNIES,
    PACE,
    PARRY,
    TOUGHNESS,
    UNENCUMBERED,
    WOUNDS,
)
from campaigns.games.savage.rules.shorthand import condition, edge, improved
from campaigns.games.savage.rules.terms import DAMAGE, MELEE, POWER, UNARMED
from campaigns.games.savage.rules.traits import BENNY_ROLLS, BIGGER_WILD_DIE, UNSKILLED

_EVIL, _WILDS = "against supernatural evil", "in the wild"
_RICH = rule("multiply", 3, STARTING_FUNDS)

BACKGROUND = (
    edge("Alertness", "N", add(2, "notice"), aliases="Alert"),
    edge("Ambidextrous", "N, Agility d8", cancel(OFF_HAND), aliases="Ambidexterity"),
    edge("Arcane Resistance", "N, Spirit d8", add(2, TOUGHNESS, POWER), add(2, "all", POWER)),
    improved("Arcane Resistance", "N", add(4, TOUGHNESS, POWER), add(4, "all", POWER)),
    edge("Attractive", "N, Vigor d6", add(2, CHARISMA)),
    edge("Very Attractive", "N, Attractive", add(4, CHARISMA), replaces="Attractive"),
    edge("Berserk†", "N", turn_on(RAGES), aliases="Berserker"),
    edge("Brawny", "N, Strength d6, Vigor d6", add(1, TOUGHNESS), turn_on(LOAD_LIMIT, 8)),
    edge("Charismatic", "N, Spirit d8", add(2, CHARISMA)),
    edge("Elan†", "N, Spirit d8", add(2, BENNY_ROLLS)),
    edge("Fast Healer", "N, Vigor d8", add(2, NATURAL_HEALING)),
    edge("Fleet-Footed", "N, Agility d6", add(2, PACE), turn_on(RUNNING_DIE, 10)),
    edge("Linguist", "N, Smarts d6"),
    edge("Luck", "N", add(1, EXTRA_BENNIES), aliases="Lucky"),
    edge("Great Luck", "N, Luck", add(2, EXTRA_BENNIES), replaces="Luck"),
    edge("Noble", "N", add(2, CHARISMA), _RICH, replaces="Rich"),
    edge("Quick", "N", turn_on(REDRAWS, 5)),
    edge("Rich", "N", _RICH),
    edge("Filthy Rich", "N, Rich or Noble", rule("multiply", 5, STARTING_FUNDS), replaces="Rich"),
)

PROFESSIONAL = (
    edge("Ace", "N, Agility d8", add(2, "boating"), add(2, "driving"), add(2, "piloting")),
    edge(
        "Acrobat",
        "N, Agility d8, Strength d6",
        add(2, "agility", tick="for acrobatics"),
        add(1, PARRY, UNENCUMBERED),
    ),
    edge(
        "Assassin†",
        "N, Agility d8, Climbing d6, Fighting d6, Stealth d8",
        add(2, DAMAGE, DROP),
        add(2, DAMAGE, tick="on a foe who is unaware, without the Drop"),
    ),
    edge(
        "Investigator†",
        "N, Smarts d8, Investigation d8, Streetwise d8",
        add(2, "investigation"),
        add(2, "streetwise"),
        add(2, "notice", tick="for clues"),
    ),
    edge("Jack-of-All-Trades", "N, Smarts d10", cancel(UNSKILLED, what="smarts_skills")),
    edge("McGyver", "N, Smarts d6, Notice d8, Repair d6", aliases="MacGyver"),
    edge(
        "Mr. Fix It†",
        "N, Arcane Background (Weird Science), Smarts d10, Repair d8, Weird Science d8, "
        "Knowledge (two sciences) d6",
        add(2, "repair"),
        aliases="Mister Fix It, Ms. Fix It",
    ),
    edge("Scholar", "N, Knowledge (any two) d8", add(2, CHOSEN)),
    edge(
        "Thief†",
        "N, Agility d8, Climbing d6, Lockpicking d6, Stealth d8",
        add(2, "climbing"),
        add(2, "lockpicking"),
        add(2, "stealth", tick="in towns"),
        add(2, "notice", tick="with traps"),
        add(2, "repair", tick="with traps"),
    ),
    edge(
        "Woodsman†",
        "N, Spirit d6, Survival d8, Tracking d8",
        add(2, "survival", tick=_WILDS),
        add(2, "tracking", tick=_WILDS),
        add(2, "stealth", tick=_WILDS),
    ),
)

SOCIAL_AND_WEIRD = (
    edge("Common Bond", "WC, N, Spirit d8", turn_on(SHARES)),
    edge("Connections", "N", aliases="Connection", repeatable=True),
    edge("Beast Bond", "N", turn_on(SHARES_WITH_ANIMALS)),
    edge("Beast Master", "N, Spirit d8"),
    edge(
        "Champion†",
        "N, Arcane Background (Miracles), Spirit d8, Strength d6, Vigor d8, Faith d6, Fighting d8",
        add(2, DAMAGE, tick=_EVIL),
        add(2, TOUGHNESS, tick=_EVIL),
    ),
    edge("Danger Sense", "N", turn_on(SENSES_DANGER, -2)),
    edge(
        "Healer",
        "N, Spirit d8",
        add(2, "healing"),
        add(2, HEALING_POWERS),
        add(2, NATURAL_HEALING),
        turn_on(TENDS, 2),
    ),
    edge("Liquid Courage†", "N, Vigor d8", turn_on(DRINKS)),
    edge("Scavenger†", "N, Luck"),
)

LEGENDARY = (
    edge("Followers", "WC, L", repeatable=True),
    edge(
        "Martial Arts Master†",
        "L, Improved Martial Artist, Fighting d12",
        add(2, DAMAGE, UNARMED, by_number=True),
        turn_on(MOST_TIMES, 5),
        repeatable=True,
    ),
    edge("Professional", "L, any Trait d12", rule("step", 1, CHOSEN)),
    edge("Expert", "L, Professional", rule("step", 2, CHOSEN), replaces="Professional"),
    edge("Master", "WC, L, Expert", turn_on(BIGGER_WILD_DIE, 10, CHOSEN), repeatable=True),
    edge("Sidekick", "WC, L", repeatable=True),
    edge("Tough as Nails", "L", add(1, TOUGHNESS)),
    improved("Tough as Nails", "L", add(2, TOUGHNESS)),
    edge("Weapon Master", "L, Fighting d12", add(1, PARRY)),
    edge("Master of Arms", "L, Weapon Master", add(2, PARRY), replaces="Weapon Master"),
)

BROUGHT_ON = (
    condition(
        f"{RAGING}†",
        add(2, "fighting"),
        add(2, "strength"),
        add(2, DAMAGE, MELEE),
        add(2, TOUGHNESS),
        add(-2, PARRY),
        cancel(WOUNDS),
        turn_on(SWINGS_BLINDLY),
    ),
    condition(f"{FORTIFIED}†", rule("step", 1, "vigor"), cancel(WOUNDS, 1)),
)

stock(DELUXE, *BACKGROUND, *PROFESSIONAL, *SOCIAL_AND_WEIRD, *LEGENDARY, *BROUGHT_ON)

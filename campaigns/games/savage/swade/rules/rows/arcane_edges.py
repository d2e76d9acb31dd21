"""The Adventure Edition's Arcane Backgrounds, and the Edges that bear on powers."""

from campaigns.engine.abilities import Rule
from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.games.savage.rules.building.terms import BEFORE_LEGENDARY, ONCE_A_RANK
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.powers.shorthand import ANY, background, casts
from campaigns.games.savage.rules.powers.terms import POWERS_KNOWN, RECHARGE
from campaigns.games.savage.rules.sheet import POWER_POINTS
from campaigns.games.savage.rules.shorthand import edge, improved
from campaigns.games.savage.rules.terms import DAMAGE, OPPOSED_ROLL, POWER
from campaigns.games.savage.swade.rules.powers import terms


def _resistance(by: int) -> tuple[Rule, Rule]:
    return add(-by, terms.HOSTILE_POWERS, whose="against"), add(-by, DAMAGE, POWER, whose="against")


stock(
    SWADE,
    background("Gifted", 1, 15, casts("Focus")),
    background("Magic", 3, 10, casts("Spellcasting")),
    background("Miracles", 3, 10, casts("Faith")),
    background("Psionics", 3, 10, casts("Psionics")),
    background("Weird Science", 2, 15, casts("Weird Science")),
    edge("Arcane Resistance", "N, Spirit d8", *_resistance(2)),
    improved("Arcane Resistance", "N", *_resistance(4)),
    edge("Artificer", f"S, {ANY}"),
    edge("Channeling", f"S, {ANY}", turn_on(terms.CHANNELS, 1), aliases="Channelling"),
    edge("Concentration", f"S, {ANY}", turn_on(terms.PROLONGS, 2)),
    edge("Extra Effort", f"S, {ANY} (Gifted), Focus d6", turn_on(terms.STRAINS)),
    edge("Gadgeteer", f"S, {ANY} (Weird Science), Weird Science d6", turn_on(terms.JURY_RIGS, 3)),
    edge(
        "Holy Warrior",
        f"S, {ANY} (Miracles), Faith d6",
        turn_on(terms.FAITH_SOAKS, 4),
        aliases="Unholy Warrior, Holy/Unholy Warrior",
    ),
    edge("Mentalist", f"S, {ANY} (Psionics), Psionics d6", add(2, "psionics", OPPOSED_ROLL)),
    edge(
        "New Powers", f"N, {ANY}", add(2, POWERS_KNOWN, by_number=True), aliases="New Power", repeatable=True
    ),
    edge(
        "Power Points",
        f"N, {ANY}",
        add(5, POWER_POINTS, by_number=True),
        turn_on(ONCE_A_RANK),
        turn_on(BEFORE_LEGENDARY),
        repeatable=True,
    ),
    edge("Power Points (Legendary)", f"L, {ANY}", add(2, POWER_POINTS, by_number=True), repeatable=True),
    edge("Power Surge", f"WC, N, {ANY}, arcane skill d8", turn_on(terms.SURGES, 10)),
    edge("Rapid Recharge", f"S, Spirit d6, {ANY}", turn_on(RECHARGE, 10)),
    improved("Rapid Recharge", "V", turn_on(RECHARGE, 20)),
    edge("Soul Drain", f"S, {ANY}, arcane skill d10", turn_on(terms.TIRES_FOR_POINTS, 5)),
    edge("Wizard", f"S, {ANY} (Magic), Spellcasting d6", turn_on(terms.RETRAPS, 1)),
)

"""Deluxe's Arcane Backgrounds, and the Edges that need one."""

from campaigns.engine.starter_abilities import add, stock, turn_on
from campaigns.games.savage.deluxe.rules.powers.drawbacks import BACKLASH, BRAINBURN, MALFUNCTION, SINS
from campaigns.games.savage.rules.building.terms import ONCE_A_RANK
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers import terms
from campaigns.games.savage.rules.powers.shorthand import ANY, background, casts
from campaigns.games.savage.rules.sheet import POWER_POINTS
from campaigns.games.savage.rules.shorthand import edge, improved
from campaigns.games.savage.rules.terms import OPPOSED_ROLL

_MORE_POINTS = edge(
    "Power Points",
    f"N, {ANY}",
    add(5, POWER_POINTS, by_number=True),
    turn_on(ONCE_A_RANK),
    repeatable=True,
)
_MORE_POWERS = edge(
    "New Power",
    f"N, {ANY}",
    add(1, terms.POWERS_KNOWN, by_number=True),
    aliases="New Powers",
    repeatable=True,
)
_ADEPT = edge(
    "Adept",
    f"N, {ANY} (Miracles), Martial Artist, Faith d8, Fighting d8",
    turn_on(terms.FOCUSED_BLOWS, 2),
    turn_on(terms.SWIFT),
)
_ADEPT.mark = "house"  # Which powers it makes free is our own choice.

stock(
    DELUXE,
    background("Magic†", 3, 10, casts("Spellcasting"), turn_on(BACKLASH)),
    background("Miracles†", 2, 10, casts("Faith"), turn_on(SINS)),
    background("Psionics†", 3, 10, casts("Psionics"), turn_on(BACKLASH), turn_on(BRAINBURN)),
    background("Super Powers†", 1, 20, turn_on(terms.SKILL_EACH)),
    background(
        "Weird Science†",
        1,
        10,
        casts("Weird Science"),
        turn_on(terms.POINTS_EACH),
        turn_on(MALFUNCTION),
    ),
    _MORE_POINTS,
    _MORE_POWERS,
    _ADEPT,
    edge(
        "Gadgeteer†",
        f"N, {ANY} (Weird Science), Smarts d8, Repair d8, Weird Science d8, Knowledge (two sciences) d6",
    ),
    edge(
        "Holy Warrior†",
        f"N, {ANY} (Miracles), Spirit d8, Faith d6",
        turn_on(terms.REPELS, 1),
        aliases="Unholy Warrior, Holy/Unholy Warrior",
    ),
    edge("Mentalist", f"N, {ANY} (Psionics), Smarts d8, Psionics d6", add(2, "psionics", OPPOSED_ROLL)),
    edge("Power Surge", "WC, S, arcane skill d10", turn_on(terms.SURGE, 2)),
    edge("Rapid Recharge", f"S, Spirit d6, {ANY}", turn_on(terms.RECHARGE, 2)),
    improved("Rapid Recharge", "V", turn_on(terms.RECHARGE, 4)),
    edge(
        "Soul Drain†",
        f"S, {ANY}, Knowledge (Arcana) d10",
        turn_on(terms.SOUL_DRAIN),
        excludes=f"{ANY} (Weird Science)",
    ),
    edge(
        "Wizard†",
        f"N, {ANY} (Magic), Smarts d8, Knowledge (Arcana) d8, Spellcasting d6",
        turn_on(terms.THRIFT, 1),
    ),
)

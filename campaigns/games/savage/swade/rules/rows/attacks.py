"""The Edges and Special Abilities that bear on an attack, and the condition of being in the saddle."""

from campaigns.characters.rules.effects import LINGERS
from campaigns.engine.abilities import CHOSEN, WHOLLY, Rule
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules import attack_terms as attack
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.sheet import COUNTS_AS_ARMED, PARRY, TOUGHNESS, UNENCUMBERED
from campaigns.games.savage.rules.shorthand import condition, edge, improved, special
from campaigns.games.savage.rules.strikes import DAMAGE_REROLLS
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, MELEE, NATURAL, RANGED
from campaigns.games.savage.swade.rules import attack_terms as own

_STILL = "without moving"
_DODGE = turn_on(attack.DODGES, 2, own.AWARE)
_SWEEP = (turn_on(attack.SWEEP), cancel(attack.SWEEP_PENALTY, WHOLLY, ATTACK, own.TWO_HANDED))
_FISTS = turn_on(own.UNARMED_STEPS, 1, NATURAL)


def _block(n: int) -> tuple[Rule, ...]:
    return add(n, PARRY), add(-n, attack.GANG_UP, whose="against")


def _martial(n: int) -> tuple[Rule, ...]:
    return turn_on(COUNTS_AS_ARMED), add(n, "fighting", NATURAL), turn_on(own.UNARMED_STEPS, n, NATURAL)


def _trademark(n: int) -> tuple[Rule, ...]:
    return add(n, ATTACK, CHOSEN), turn_on(own.READIED_PARRY, n, CHOSEN)


stock(
    SWADE,
    edge("Assassin", "N, Agility d8, Fighting d6, Stealth d8", add(2, DAMAGE, own.EXPOSED)),
    edge("Block", "S, Fighting d8", *_block(1)),
    improved("Block", "V", *_block(2)),
    edge("Brawler", "N, Strength d8, Vigor d8", add(1, TOUGHNESS), _FISTS),
    edge("Bruiser", "S, Brawler", add(1, TOUGHNESS), _FISTS),
    edge("Champion", "N, Spirit d8, Fighting d6", add(2, DAMAGE, tick="against a supernatural foe")),
    edge(
        "Chi",
        "V, Martial Warrior",
        turn_on(own.RETRIES, tick="to save a miss"),
        turn_on(own.FOILS, tick="to foil a hit"),
        turn_on(attack.EXTRA_DAMAGE_DIE, 6, own.ONCE_A_FIGHT, MELEE, NATURAL, tick="to strike harder"),
    ),
    edge(
        "Combat Acrobat†",
        "S, Acrobat",
        add(-1, ATTACK, own.AWARE, own.MOBILE, UNENCUMBERED, whose="against"),
    ),
    edge(
        "Dead Shot",
        "WC, N, Athletics d8 or Shooting d8",
        rule("multiply", 2, DAMAGE, own.FIRST_SHOT),
    ),
    edge("Dodge", "S, Agility d8", _DODGE),
    improved("Dodge", "S", _DODGE, add(2, EVASION)),
    edge("Double Tap", "S, Shooting d6", turn_on(own.DOUBLE_TAPS)),
    edge("Frenzy", "S, Fighting d8", turn_on(attack.EXTRA_FIGHTING_DIE, 1)),
    improved("Frenzy", "V", turn_on(attack.EXTRA_FIGHTING_DIE, 2)),
    edge("Giant Killer", "V", turn_on(attack.EXTRA_DAMAGE_DIE, 6, attack.MUCH_LARGER)),
    edge("Improvisational Fighter", "S, Smarts d6", cancel(attack.IMPROVISED)),
    edge("Marksman", "S, Athletics d8 or Shooting d8", turn_on(attack.AIMS, 0, RANGED, tick=_STILL)),
    edge("Martial Artist", "N, Fighting d6", *_martial(1)),
    edge("Martial Warrior", "S, Martial Artist", *_martial(2), replaces="Martial Artist"),
    edge("Mighty Blow", "WC, N, Fighting d8", rule("multiply", 2, DAMAGE, own.FIRST_BLOW)),
    edge("No Mercy", "S", add(2, DAMAGE_REROLLS)),
    edge("Rapid Fire", "S, Shooting d6", turn_on(own.FIRES_FASTER, 1)),
    improved("Rapid Fire", "V", turn_on(own.FIRES_FASTER, 2)),
    edge("Rock and Roll!", "S, Shooting d8", cancel(attack.RECOIL, what="shooting", tick=_STILL)),
    edge("Steady Hands", "N, Agility d8", cancel(attack.UNSTABLE), cancel(attack.RUNNING, 1)),
    edge("Sweep", "N, Strength d8, Fighting d8", *_SWEEP),
    improved("Sweep", "V", *_SWEEP, turn_on(own.SPARES_ALLIES)),
    edge("Trademark Weapon", "N, weapon skill d8", *_trademark(1)),
    improved("Trademark Weapon", "S", *_trademark(2)),
    edge("Two-Fisted", "N, Agility d8", turn_on(own.PAIRS_BLOWS)),
    edge("Two-Gun Kid", "N, Agility d8", turn_on(own.PAIRS_SHOTS)),
    edge("Weapon Master", "L, Fighting d12", add(1, PARRY), turn_on(attack.RAISE_DIE, 8, MELEE)),
    edge(
        "Master of Arms",
        "L, Weapon Master",
        add(2, PARRY),
        turn_on(attack.RAISE_DIE, 10, MELEE),
        replaces="Weapon Master",
    ),
    special(
        "Infravision", rule("halve", 0, ATTACK, penalty=attack.LIGHT_PENALTY, tick="against a warm target")
    ),
    special("Low Light Vision", cancel(attack.LIGHT_PENALTY, WHOLLY, "all", attack.GLOOM)),
    special("Night Vision†", cancel(attack.LIGHT_PENALTY)),
    condition("Mounted", turn_on(own.MOUNTED), turn_on(LINGERS)),
)

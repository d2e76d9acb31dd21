"""Combat and Leadership Edges."""

from campaigns.engine.abilities import CHOSEN
from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.deluxe.rules import manoeuvre_terms as reactions
from campaigns.games.savage.rules import attack_terms as attack
from campaigns.games.savage.rules import fight_terms as fight
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.last_breath import CHEATS_DEATH
from campaigns.games.savage.rules.moving import EVASION
from campaigns.games.savage.rules.sharing import SHARES_WITH_EXTRAS
from campaigns.games.savage.rules.sheet import COUNTS_AS_ARMED, JOKER, PARRY, TOUGHNESS, TWO_WEAPONS, WOUNDS
from campaigns.games.savage.rules.shorthand import edge, improved
from campaigns.games.savage.rules.strikes import REROLLS_DAMAGE
from campaigns.games.savage.rules.terms import ATTACK, DAMAGE, MELEE, RANGED, UNARMED, UNSHAKE
from campaigns.games.savage.rules.traits import REROLLS_ONES, WINS_TIES
from campaigns.games.savage.rules.wounds import INCAPACITATION

_STILL = "without moving"

COMBAT = (
    edge("Block", "S, Fighting d8", add(1, PARRY)),
    improved("Block", "V", add(2, PARRY)),
    edge("Brawler†", "N, Strength d8", add(2, DAMAGE, UNARMED)),
    edge("Bruiser†", "S, Brawler", turn_on(attack.RAISE_DIE, 8, UNARMED)),
    edge("Combat Reflexes", "S", add(2, UNSHAKE)),
    edge("Counterattack†", "S, Fighting d8", turn_on(reactions.COUNTERS, -2)),
    improved("Counterattack†", "V", turn_on(reactions.COUNTERS)),
    edge("Dead Shot", "WC, S, Shooting d10 or Throwing d10", rule("multiply", 2, DAMAGE, RANGED, JOKER)),
    edge("Dodge†", "S, Agility d8", add(-1, ATTACK, RANGED, whose="against"), add(1, EVASION)),
    improved("Dodge†", "V", add(-2, ATTACK, RANGED, whose="against"), add(2, EVASION)),
    edge("Extraction†", "N, Agility d8", turn_on(reactions.SLIPS_AWAY)),
    improved("Extraction†", "N", turn_on(reactions.SLIPS_AWAY), turn_on(reactions.SLIPS_ALL)),
    edge("First Strike", "N, Agility d8", turn_on(reactions.STRIKES_FIRST)),
    improved("First Strike", "H", turn_on(reactions.STRIKES_ALL_FIRST)),
    edge(
        "Florentine",
        "N, Agility d8, Fighting d8",
        add(1, "fighting", TWO_WEAPONS, attack.OUTARMED),
        add(-1, attack.GANG_UP, TWO_WEAPONS, whose="against"),
    ),
    edge("Frenzy", "S, Fighting d10", turn_on(attack.EXTRA_FIGHTING_DIE)),
    improved("Frenzy", "V", turn_on(attack.EXTRA_FIGHTING_DIE), cancel(attack.FRENZY_PENALTY)),
    edge("Giant Killer", "V", turn_on(attack.EXTRA_DAMAGE_DIE, 6, attack.MUCH_LARGER)),
    edge("Hard to Kill", "WC, N, Spirit d8", cancel(WOUNDS, what=INCAPACITATION)),
    edge("Harder to Kill", "V, Hard to Kill", turn_on(CHEATS_DEATH)),
    edge("Improvisational Fighter†", "S, Smarts d6", cancel(attack.IMPROVISED)),
    edge("Killer Instinct†", "H", turn_on(WINS_TIES), turn_on(REROLLS_ONES)),
    edge("Level Headed", "S, Smarts d8", turn_on(fight.CARDS_DRAWN, 2)),
    improved("Level Headed", "S", turn_on(fight.CARDS_DRAWN, 3)),
    edge("Marksman†", "S", turn_on(attack.AIMS, 0, RANGED, tick=_STILL)),
    edge("Martial Artist†", "N, Fighting d6", turn_on(COUNTS_AS_ARMED), turn_on(attack.UNARMED_DIE, 4)),
    improved("Martial Artist†", "V, Fighting d10", turn_on(COUNTS_AS_ARMED), turn_on(attack.UNARMED_DIE, 6)),
    edge("Mighty Blow", "WC, S, Fighting d10", rule("multiply", 2, DAMAGE, MELEE, JOKER)),
    edge("Nerves of Steel", "WC, N, Vigor d8", cancel(WOUNDS, 1)),
    improved("Nerves of Steel", "N", cancel(WOUNDS, 2)),
    edge("No Mercy", "S", turn_on(REROLLS_DAMAGE)),
    edge("Quick Draw", "N, Agility d8"),
    edge("Rock and Roll!", "S, Shooting d8", cancel(attack.AUTOMATIC_FIRE, what="shooting", tick=_STILL)),
    edge("Steady Hands†", "N, Agility d8", cancel(attack.UNSTABLE), cancel(attack.RUNNING, 1)),
    edge("Sweep", "N, Strength d8, Fighting d8", turn_on(attack.SWEEP)),
    improved("Sweep", "V", turn_on(attack.SWEEP), cancel(attack.SWEEP_PENALTY)),
    edge("Trademark Weapon", "N, Fighting d10 or Shooting d10", add(1, ATTACK, CHOSEN)),
    improved("Trademark Weapon", "V", add(2, ATTACK, CHOSEN)),
    edge("Two-Fisted", "N, Agility d8", cancel(attack.SECOND_WEAPON)),
)

LEADERSHIP = (
    edge("Command", "N, Smarts d6", add(1, UNSHAKE, whose="allies")),
    edge("Command Presence†", "N, Command"),
    edge("Fervor", "V, Spirit d8, Command", add(1, DAMAGE, MELEE, whose="allies"), aliases="Fervour"),
    edge("Hold the Line!", "S, Smarts d8, Command", add(1, TOUGHNESS, whose="allies")),
    edge("Inspire†", "S, Command", add(2, UNSHAKE, whose="allies"), replaces="Command"),
    edge("Leader of Men†", "V, Command"),
    edge("Natural Leader", "N, Spirit d8, Command", turn_on(SHARES_WITH_EXTRAS)),
    edge("Tactician†", "WC, S, Smarts d8, Command, Knowledge (Battle) d6", turn_on(fight.PLANS_BATTLE)),
)

stock(DELUXE, *COMBAT, *LEADERSHIP)

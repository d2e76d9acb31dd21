"""Rows that touch Wounds, healing and Fear, and the conditions that they bring on."""

from campaigns.engine.starter_abilities import add, cancel, rule, stock, turn_on
from campaigns.games.savage.rules.damage import SOAK_ROLLS
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.fear import FEAR_CHECKS
from campaigns.games.savage.rules.healing import HEALING_POWERS, NATURAL_HEALING
from campaigns.games.savage.rules.last_breath import CHEATS_DEATH
from campaigns.games.savage.rules.moods import DRINKS, FORTIFIED, RAGES, RAGING, SWINGS_BLINDLY
from campaigns.games.savage.rules.sheet import TOUGHNESS, WOUNDS
from campaigns.games.savage.rules.shorthand import condition, edge, improved
from campaigns.games.savage.rules.wounds import BLEEDING_OUT, INCAPACITATION
from campaigns.games.savage.swade.rules.attack_terms import ALWAYS_WILD
from campaigns.games.savage.swade.rules.harm_terms import FEAR_TABLE, KNOCKOUT_ROLLS
from campaigns.games.savage.swade.rules.mending import MENDS_SOONER
from campaigns.games.savage.swade.rules.moods import BURNS_OUT, HANGS_OVER
from campaigns.games.savage.swade.rules.sheet import WOUNDS_HELD

stock(
    SWADE,
    edge("Berserk†", "N", turn_on(RAGES), aliases="Berserker"),
    edge("Brave", "N, Spirit d6", add(2, FEAR_CHECKS), add(-2, FEAR_TABLE)),
    edge("Fast Healer", "N, Vigor d8", add(2, NATURAL_HEALING), turn_on(MENDS_SOONER, 3)),
    edge(
        "Hard to Kill†",
        "N, Spirit d8",
        cancel(WOUNDS, what=INCAPACITATION),
        cancel(WOUNDS, what=BLEEDING_OUT),
    ),
    edge("Harder to Kill", "V, Hard to Kill", turn_on(CHEATS_DEATH)),
    edge("Healer", "N, Spirit d8", add(2, "healing"), add(2, HEALING_POWERS)),
    edge("Iron Jaw", "N, Vigor d8", add(2, SOAK_ROLLS), add(2, KNOCKOUT_ROLLS)),
    edge("Liquid Courage", "N, Vigor d8", turn_on(DRINKS)),
    edge("Nerves of Steel", "N, Vigor d8", cancel(WOUNDS, 1)),
    improved("Nerves of Steel", "N", cancel(WOUNDS, 2)),
    edge("Tough as Nails", "L, Vigor d8", add(1, WOUNDS_HELD)),
    edge(
        "Tougher than Nails",
        "L, Tough as Nails, Vigor d12",
        add(2, WOUNDS_HELD),
        aliases="Improved Tough as Nails",
        replaces="Tough as Nails",
    ),
    condition(
        RAGING,
        rule("step", 1, "strength"),
        add(2, TOUGHNESS),
        cancel(WOUNDS, 1),
        *map(turn_on, (ALWAYS_WILD, SWINGS_BLINDLY, BURNS_OUT)),
    ),
    condition(
        FORTIFIED,
        rule("step", 1, "vigor"),
        cancel(WOUNDS, 1),
        *(add(-1, rolls) for rolls in ("agility", "agility_skills", "smarts", "smarts_skills")),
        turn_on(HANGS_OVER),
    ),
)

"""Nomad's Archetypes. Its Talents are not public, so the only ones here are house rows for creatures."""

from campaigns.characters.rules.fatigue import TIRES
from campaigns.characters.rules.harm import AFTER_WOUNDING
from campaigns.characters.rules.resistance import IMMUNE
from campaigns.characters.rules.venom import INFECTS, POISONS, envenom
from campaigns.engine.abilities import CHOSEN, Ability
from campaigns.engine.starter_abilities import stock, turn_on
from campaigns.games.nomad.rules.sheet import PARRIES_UNARMED, WIELDS_RAPIERS
from campaigns.games.nomad.rules.throws import MELEE

stock(
    "nomad",
    Ability(name="Martial Artist", kind="archetype", mark="source", rules=[turn_on(PARRIES_UNARMED)]),
    Ability(name="Space Monk", kind="archetype", mark="source", rules=[turn_on(WIELDS_RAPIERS)]),
    *(Ability(name=name, kind="archetype") for name in ("Agent", "Diplomat", "Outsider", "Soldier")),
    Ability(name="Fatigue", kind="condition", mark="house", rules=[turn_on(TIRES)]),
    Ability(
        name="Poison", kind="talent", aliases=["Venom"], rules=[turn_on(POISONS, 1, MELEE, by_number=True)]
    ),
    Ability(name="Infection", kind="talent", rules=[turn_on(INFECTS, 1, MELEE, by_number=True)]),
    Ability(name="Hazard Immunity", kind="talent", aliases=["Immunity"], rules=[turn_on(IMMUNE, 0, CHOSEN)]),
)

AFTER_WOUNDING.add("venom", envenom, "nomad")

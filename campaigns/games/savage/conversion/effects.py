"""What a character is under: conditions, injuries, mutations and powers."""

from copy import deepcopy
from dataclasses import replace

from campaigns.characters.rules.effects import LINGERS, ON_IMPOSING
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Effect
from campaigns.engine.conversions import Remarks
from campaigns.engine.starter_abilities import starter_table
from campaigns.games.savage.conversion.rows import convert_modifiers, convert_rules
from campaigns.games.savage.conversion.way import Way
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import HEALING_INJURY, PERMANENT_INJURY

INJURIES = (HEALING_INJURY, PERMANENT_INJURY)
_POWER = "power"  # The source of what a casting gives.


def convert_effects(way: Way, old: Savage, table: AbilityTable, remarks: Remarks) -> dict[int, Effect]:
    """A power that is at work ends, since its figures and its upkeep are its edition's."""
    running = [effect.name for effect in old.effects.values() if effect.source == _POWER]
    for name in [*running, *(casting.name for casting in old.castings)]:
        remarks.flag(f"{name} was at work, and has ended. Cast it again if it should go on.")
    return {
        id: _effect(way, effect, table, remarks)
        for id, effect in old.effects.items()
        if effect.source != _POWER
    }


def _effect(way: Way, old: Effect, table: AbilityTable, remarks: Remarks) -> Effect:
    new = replace(old, modifiers=convert_modifiers(way, old.modifiers, old.name, remarks))
    is_condition = bool(old.rules and starter_table(way.source).named("condition", old.name))
    if (is_condition or old.source in INJURIES) and old.name in way.effects:
        new.name = way.effects[old.name]
        remarks.tell(f"“{old.name}” becomes “{new.name}”.")
    if old.source in INJURIES:
        new.rules = []
    elif is_condition and (row := table.named("condition", new.name)):
        at_once = (*ON_IMPOSING.of(way.target), LINGERS)
        new.rules = [deepcopy(rule) for rule in row.rules if rule.what not in at_once]
    else:
        new.rules = convert_rules(way, old.rules, old.name, remarks)
    return new

"""Comparing the step to format 4 with today's code."""

import json
from functools import cache

import msgspec

from campaigns.engine.abilities import Ability
from campaigns.engine.ability_names import AbilityTable
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.store.upgrades.format_4.names import ROWS
from campaigns.store.upgrades.format_5_rows import upgrade_abilities


@cache
def frozen_table(game):
    return AbilityTable(msgspec.convert(json.loads(ROWS.read_bytes())[game], list[Ability]))


@cache
def upgraded_table(game):
    """Those rows, with what the next step adds to a copy of one."""
    rows = json.loads(ROWS.read_bytes())[game]
    if game == "savage":
        upgrade_abilities({"abilities": [{"row": row} for row in rows]})
    return AbilityTable(msgspec.convert(rows, list[Ability]))


def figures_of(character):
    """By the names that the referee is told."""
    if character.kind == "nomad.character":
        return {"Martial Artist": character.martial_artist, "Space Monk": character.space_monk}
    return {
        "Parry": character.parry,
        "Toughness": character.toughness,
        "Armor": character.armor,
        "Pace": character.pace,
        "Charisma": character.total_charisma,
        "Bennies each game night": character.full_bennies,
        **{trait: str(character.die(trait)) for trait in ATTRIBUTES},
    }

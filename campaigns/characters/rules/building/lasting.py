"""The sheet that building and advancement judge: a character without what has merely befallen him."""

from copy import copy
from dataclasses import replace
from typing import TypeVar

from campaigns.characters.rules.abilities import settle_abilities
from campaigns.characters.rules.table_changes import copy_on, in_play
from campaigns.engine.abilities import Held
from campaigns.engine.ability_faults import identity
from campaigns.engine.characters import Character
from campaigns.engine.state import State

C = TypeVar("C", bound=Character)


def lasting_sheet(state: State, sheet: C) -> C:
    """A shallow copy, only to be read, with no wounds, injuries, conditions or powers at work."""
    table = state.ability_table(referee=False)
    lasting = copy(sheet)
    lasting.effects, lasting.wounds, lasting.fatigue = {}, 0, 0
    found = (copy_on(sheet, kind, text) or table.match(kind, text) for kind, text in sheet.names())
    lasting.abilities = [as_now(state, held) for held in found if held]
    settle_abilities(lasting)
    return lasting


def as_now(state: State, held: Held) -> Held:
    """With its row as the table has it now, if that plays alike.

    What bears only on building is never a reason to refresh a copy, so a copy may have none of it.
    """
    table, key = state.ability_table(referee=False), identity(held.row)
    row = table.rows.get(key, held.row)
    if row == held.row or in_play(row, table) != in_play(held.row, table):
        return replace(held)
    secret = state.ability_table().rows.get(key) == held.row  # A referee gave him a row that is not offered.
    return replace(held, row=held.row if secret else row)

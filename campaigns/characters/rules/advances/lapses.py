"""Recorded Advances that the sheet, as it is now, could not have had."""

from campaigns.characters.rules.advances.alterations import apply_changes
from campaigns.characters.rules.advances.counting import ADVANCEMENT, before_advances
from campaigns.characters.rules.building.lasting import lasting_sheet
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.state import State
from campaigns.engine.wording import listed


def lapsed(state: State, sheet: Character) -> list[str]:
    """What is wrong with each Advance, found by buying them again on a copy. The referee's rulings stand."""
    if not sheet.advances_spent:
        return []
    rules, copy, found = ADVANCEMENT.for_game(state.game), before_advances(state, sheet), []
    own = [held.row for held in lasting_sheet(state, sheet).abilities]
    table = AbilityTable([*state.ability_table(referee=False).rows.values(), *own])
    kept = list(copy.advances_spent)
    for advance in [each for each in sheet.advances_spent if each not in kept]:
        first = advance.number - advance.count + 1
        try:
            faults = rules.improvement(state, copy, first, table, advance.kind, advance.chosen).faults
        except Refused as refusal:
            faults = [refusal.message]
        if faults and not advance.ruled:
            found.append(f"Advance {advance.number} bought {listed(advance.bought)}. {' '.join(faults)}")
        apply_changes(rules, copy, advance.changes, table)
        copy.advances_spent.append(advance)
        copy.advances_left -= advance.count
    return found

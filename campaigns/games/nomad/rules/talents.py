"""The Talents that a hero is offered."""

from campaigns.characters.rules.building.requirements import choices_for
from campaigns.characters.rules.building.steps import Choice
from campaigns.engine.ability_faults import identity
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.starter_abilities import starter_table
from campaigns.engine.state import State
from campaigns.games.nomad.rules.sheet import Nomad


def talents_for(state: State, sheet: Nomad, table: AbilityTable) -> list[Choice]:
    """Only those that the table has written: the starter rows are for creatures."""
    starters = starter_table(state.game).rows
    choices = choices_for(state, sheet, table, "talent")
    return [choice for choice in choices if identity(choice.row) not in starters]

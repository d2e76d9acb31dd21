"""Mutations, and the rows of their tables, in another edition's words."""

import re
from dataclasses import replace

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.conversions import Conversion, Remarks, convert
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from hazards.radiation.rules.mutation_tables import MutationRow, read_effect
from hazards.radiation.rules.state import Mutation


def _reworded(effect: str, name: str, conversion: Conversion, remarks: Remarks) -> str:
    """A modifier that cannot be played there stays as a note."""

    def part(found: re.Match[str]) -> str:
        try:
            old = read_effect(conversion.source, found[0])
        except Refused:
            return found[0]
        if (new := conversion.modifiers(old, name, remarks)) == old:
            return found[0]
        labels = conversion.target.effect_targets
        return ", ".join(f"{signed(n)} {labels[key]}" for key, n in new.items()) or f"({found[0]})"

    return re.sub(r"[^,;\s][^,;]*", part, effect)


@convert.register
def _mutation(mutation: Mutation, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> Mutation:
    return replace(
        mutation,
        effect=_reworded(mutation.effect, mutation.name, conversion, remarks),
        modifiers=conversion.modifiers(mutation.modifiers, mutation.name, remarks),
    )


@convert.register
def _row(row: MutationRow, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> MutationRow:
    return replace(row, effect=_reworded(row.effect, row.name, conversion, remarks))

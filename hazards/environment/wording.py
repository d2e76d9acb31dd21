"""A row of the hazard table, and a short time, in words."""

from campaigns.engine.gametime import ROUND, span
from campaigns.engine.state import State
from hazards.environment.rules.table import HazardRow

_PROTECTIONS = {
    "pressure": "a sealed suit that is not holed",
    "air": "an air supply",
    "suit": "a sealed suit",
    "nothing": "",
}


def what_protects(row: HazardRow) -> str:
    return _PROTECTIONS[row.protection]


def row_words(state: State, row: HazardRow) -> str:
    first = (
        "once breath is gone" if row.first is None else f"after {span(row.first)}" if row.first else "at once"
    )
    every = "each round" if row.every == ROUND else f"every {span(row.every)}"
    harm = "1 wound" if row.harm == "wound" else "1 Fatigue"
    check = f"A {state.game.hardiness} check or {harm}" if row.check == "roll" else f"{harm}, with no roll"
    death = f" The spent die in {span(row.dead_after)}." if row.dead_after else ""
    return f"{check}: {first}, then {every}.{death}"

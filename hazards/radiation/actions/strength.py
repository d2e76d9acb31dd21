"""Choosing the strength of a source."""

from typing import Any

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.web.fields import Number, Pick, row
from hazards.core.actions.forms import HazardForm
from hazards.radiation.rules.tables import STRENGTHS, strength_words


class StrengthForm(HazardForm):
    """A row of the field strengths table, or any number of points."""

    points = Pick(label="Strength")
    other_points = Number(like="points", label="Or points", required=False)

    def offer_strengths(self, chosen: int | None = None) -> None:
        listed = [strength.points for strength in self.state.table(STRENGTHS)]
        chosen = chosen or listed[(len(listed) - 1) // 2]
        self.choose("points", [(n, strength_words(self.state, n)) for n in sorted({*listed, chosen})])
        self.initial["points"] = chosen

    def strength_row(self) -> Any:
        return row("points", "other_points")

    def command(self, values: Json) -> Command:
        return super().command(values | {"points": values["other_points"] or values["points"]})

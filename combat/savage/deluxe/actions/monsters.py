"""The form for a breath in Deluxe."""

from typing import Any

from campaigns.games.savage.deluxe.rules.manoeuvre_terms import BREATHES
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.web.fields import Text, chips, row
from combat.savage.actions.monsters import EngulfForm
from combat.savage.deluxe.rules.monsters import Breathe


class BreatheForm(EngulfForm):
    slug = "breathe"
    game = DELUXE
    title = submit = "Breathe"
    intro = "Everyone in the cone rolls Agility at −2, or takes the damage."
    makes = Breathe
    ability = BREATHES
    usual = Breathe.damage

    cause = Text(label="Of", initial=Breathe.cause)

    def layout(self) -> list[Any]:
        return [chips("targets"), row("damage", "cause")]

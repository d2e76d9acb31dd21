"""The equipment tables of Savage Worlds."""

from importlib.resources import files

from campaigns.engine.expressions import DiceStyle
from campaigns.equipment.layouts import Layout

LAYOUT = Layout(
    "savage",
    "Savage Worlds",
    files("campaigns.games.savage") / "equipment.csv",
    own_columns=("range", "ap", "rate_of_fire", "parry"),
    names=("Savage Worlds Deluxe", "SW", "SWD"),
    dice=DiceStyle("Str+d6 or 2d6+1", aces=True, strength=True),
    figures_in_notes=True,
    labels={"encumbrance": "Weight", "protection": "Armor", "ap": "AP", "rate_of_fire": "Rate of Fire"},
)

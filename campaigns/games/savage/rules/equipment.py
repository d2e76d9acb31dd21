"""The equipment tables of Savage Worlds."""

from importlib.resources import files

from campaigns.engine.expressions import DiceStyle
from campaigns.equipment.layouts import Layout

LAYOUT = Layout(
    "savage",
    "Savage Worlds",
    files("campaigns.games.savage") / "equipment.csv",
    own_columns=("range", "ap", "rate_of_fire", "parry", "covers", "min_strength", "skill", "blast", "heavy"),
    names=(
        *("Savage Worlds Deluxe", "SW", "SWD"),
        *("Savage Worlds Adventure Edition", "Adventure Edition", "SWADE", "Savage Worlds (SWADE)"),
        *("Adventure Edition (SWADE)", "Savage Worlds Adventure Edition (SWADE)"),
    ),
    dice=DiceStyle("Str+d6 or 2d6+1", aces=True, strength=True),
    figures_in_notes=True,
    pounds=True,
    ranges={
        "thrown": {"range": "3/6/12"},
        "shotgun": {"range": "12/24/48"},
        "pistol": {"range": "12/24/48"},
        "carbine": {"range": "15/30/60"},
        "rifle": {"range": "24/48/96"},
    },
    labels={
        "encumbrance": "Weight",
        "protection": "Armor",
        "ap": "AP",
        "rate_of_fire": "Rate of Fire",
        "min_strength": "Min Str",
    },
)

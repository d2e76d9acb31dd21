"""What the circumstances of an attack are worth in the Adventure Edition."""

from campaigns.games.savage.rules.editions import SWADE
from combat.savage.rules.figures import ATTACK_FIGURES, AttackFigures

ROUNDS = (1, 5, 10, 20, 40, 50)  # At each Rate of Fire.
ROUNDS_BEYOND = 10  # For each further die.


def rounds_at(rate: int) -> int:
    return ROUNDS[min(rate, len(ROUNDS)) - 1] + ROUNDS_BEYOND * max(0, rate - len(ROUNDS))


FIGURES = AttackFigures(
    ranges={"short": 0, "medium": -2, "long": -4, "extreme": -8},
    cover={"": 0, "light": -2, "medium": -4, "heavy": -6, "near total": -8},
    light={"": 0, "dim": -2, "dark": -4, "pitch dark": -6},
    called_shots={
        "": 0,
        "arm": -2,
        "leg": -2,
        "hand": -4,
        "head": -4,
        "vitals": -4,
        "face": -5,
        "eye slit": -6,
        "gap": -6,
        "sword": -2,
        "pistol": -4,
    },
    improvised=-2,
    rounds=lambda dice, rate: rounds_at(dice),
    obstacles={"": 0, "glass": 2, "sheet metal": 4, "oak door": 6, "brick": 8, "stone": 10},
    speeds={
        "": 0,
        "60 mph": -1,
        "120 mph": -2,
        "240 mph": -4,
        "mach 1": -6,
        "mach 2": -8,
        "near light": -10,
    },
    parts={
        "": 0,
        "tiny": -6,
        "very small": -4,
        "small": -2,
        "normal": 0,
        "large": 2,
        "huge": 4,
        "gargantuan": 6,
    },
    options=frozenset({"desperate", "makeshift", "charge", "scope", "bipod", "engaged", "bystanders"}),
    caps_bows=False,
    defenders_help=True,
)
ATTACK_FIGURES.add(SWADE, FIGURES)

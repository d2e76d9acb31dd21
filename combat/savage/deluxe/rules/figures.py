"""What the circumstances of an attack are worth in Deluxe."""

from campaigns.games.savage.rules.editions import DELUXE
from combat.savage.rules.figures import ATTACK_FIGURES, AttackFigures

FIGURES = AttackFigures(
    ranges={"short": 0, "medium": -2, "long": -4},
    cover={"": 0, "light": -1, "medium": -2, "heavy": -4, "near total": -6},
    light={"": 0, "dim": -1, "dark": -2, "pitch dark": -4},
    called_shots={"": 0, "arm": -2, "leg": -2, "head": -4, "small": -4, "tiny": -6, "gap": -6},
    improvised=-1,
    rounds=lambda dice, rate: dice * rate,
    flat_aim=2,
    options=frozenset({"braced"}),
)
ATTACK_FIGURES.add(DELUXE, FIGURES)

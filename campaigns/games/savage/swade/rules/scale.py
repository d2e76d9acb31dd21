"""Scale: the band that a creature's Size falls in."""

from bisect import bisect_right

from campaigns.games.savage.rules.sheet import SIZE, Savage

SCALES = {"Tiny": -6, "Very Small": -4, "Small": -2, "Normal": 0, "Large": 2, "Huge": 4, "Gargantuan": 6}
_SMALLEST = (-3, -2, -1, 4, 8, 12)  # The Size at which each band after the first begins.
_FIGURES = tuple(SCALES.values())


def scale_of(character: Savage) -> int:
    return _FIGURES[bisect_right(_SMALLEST, character.bonus(SIZE))]

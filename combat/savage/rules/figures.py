"""What the circumstances of an attack are worth. Each edition has a table of its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from campaigns.engine.registry import Registry, Scoped


@dataclass(frozen=True, kw_only=True)
class AttackFigures:
    """Each mapping holds all the choices that the edition has, with the usual one first."""

    ranges: Mapping[str, int]
    cover: Mapping[str, int]
    light: Mapping[str, int]
    called_shots: Mapping[str, int]
    improvised: int
    rounds: Callable[[int, int], int]  # Those used by so many dice, from a gun of this Rate of Fire.
    obstacles: Mapping[str, int] = field(default_factory=lambda: {"": 0})  # As Armor.
    speeds: Mapping[str, int] = field(default_factory=lambda: {"": 0})
    options: frozenset[str] = frozenset()  # The fields of a Situation that not every edition has.
    defenders_help: bool = False  # Whether the defender's allies take from a Gang Up.


ATTACK_FIGURES: Registry[AttackFigures] = Registry("table of attack figures")


def figures_of(game: Scoped) -> AttackFigures:
    """Of a game, or of a character's."""
    return ATTACK_FIGURES.for_game(game)

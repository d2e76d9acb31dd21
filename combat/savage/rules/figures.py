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
    parts: Mapping[str, int] = field(
        default_factory=lambda: {"": 0}
    )  # For a called shot, by the part's size.
    flat_aim: int = 0  # What Aim adds, where that never depends on the penalties.
    options: frozenset[str] = frozenset()  # Its share of the OPTIONS of a Situation.
    caps_bows: bool = True  # Whether Strength limits the die of a weapon that is shot, as it does any other.
    defenders_help: bool = False  # Whether the defender's allies take from a Gang Up.


ATTACK_FIGURES: Registry[AttackFigures] = Registry("table of attack figures")


def figures_of(game: Scoped) -> AttackFigures:
    """Of a game, or of a character's."""
    return ATTACK_FIGURES.for_game(game)

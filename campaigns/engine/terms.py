"""The words that an ability's rules can use. The code that acts on a word declares it, beside itself."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from campaigns.engine.abilities import CHOSEN, How, Rule
from campaigns.engine.registry import Registry

if TYPE_CHECKING:
    from campaigns.engine.games import Game


@dataclass(frozen=True)
class Target:
    """What a rule can touch: a kind of roll, a figure or a switch."""

    label: str
    hows: tuple[How, ...] = ("add",)  # Only those that the code acts on.
    adding: str = ""  # What follows a number, where "to" and the label would read badly.
    against: bool = False  # A rule of whoever is on its receiving end can touch it too.
    steady: bool = False  # A figure that no one roll is about, so only a standing tag can bear on it.


TARGETS: Registry[Target] = Registry("rule's target")
TAGS: Registry[str] = Registry("rule's tag")
STANDING_TAGS: Registry[str] = Registry("standing tag")  # Those that `Bearer.fits` knows with no roll.
CASTING_TAGS: Registry[str] = Registry("casting tag")  # Settled as a power takes hold, and never again.
# By a tag: the one that is its better case, and a few words for that. A formula tells such a pair as one.
BETTER_CASES: Registry[tuple[str, str]] = Registry("better case of a circumstance")
PENALTIES: Registry[str] = Registry("kind of penalty")
BUILDING_TERMS: Registry[str] = Registry("term of building")


def target(
    key: str, label: str, *hows: How, game: str, adding: str = "", against: bool = False, steady: bool = False
) -> str:
    """Declare a roll or a figure. Returns its key, as the next three do."""
    TARGETS.add(key, Target(label, hows or ("add",), adding, against, steady), game)
    return key


def switch(key: str, label: str, *, game: str) -> str:
    """Declare a rule in code that an ability can turn on. Its label can show the rule's {value}."""
    TARGETS.add(key, Target(label, ("switch",)), game)
    return key


def tag(key: str, label: str, *, game: str, standing: bool = False, casting: bool = False) -> str:
    """Declare a circumstance that the app can know of. Its label ends a sentence, as "in melee" does."""
    TAGS.add(key, label, game)
    if standing:
        STANDING_TAGS.add(key, label, game)
    if casting:
        CASTING_TAGS.add(key, label, game)
    return key


def penalty(label: str, *, game: str) -> str:
    """Declare a penalty that a rule can cancel. Returns the label that its modifier must have."""
    PENALTIES.add(label.casefold(), label, game)
    return label


def for_building(key: str) -> str:
    """Say of a target or a switch that it bears on making or advancing a character, and never on play."""
    BUILDING_TERMS.add(key, key)
    return key


def played(rules: list[Rule]) -> list[Rule]:
    return [rule for rule in rules if rule.what not in BUILDING_TERMS]


def targets_of(game: "Game[Any]") -> dict[str, Target]:
    """Those that are declared, and the game's plain effect targets."""
    return {**_plain_targets(game), **TARGETS.of(game)}


@cache
def _plain_targets(game: "Game[Any]") -> dict[str, Target]:
    """A die is stepped through its trait."""
    return {key: Target(label) for key, label in game.effect_targets.items() if not key.endswith("_die")}


tag(CHOSEN, "with the one named in brackets", game="")

"""What is the Adventure Edition's own in the making of a hero."""

from collections.abc import Sequence

from campaigns.characters.rules.building.creation import CREATION
from campaigns.games.savage.rules.building.accounts import WORTH
from campaigns.games.savage.rules.building.creation import SavageCreation
from campaigns.games.savage.rules.building.hindrances import Taken
from campaigns.games.savage.rules.building.review import EditionRules
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.ladder import read_die, rung
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import Die

MOST_HINDRANCE_POINTS = 4
OWN_LANGUAGE = rung(read_die("d8"))


def hindrance_points(grades: Sequence[Taken]) -> int:
    return min(MOST_HINDRANCE_POINTS, sum(WORTH[grade] for grade in grades))


def _languages(sheet: Savage) -> tuple[list[str], list[str]]:
    """His own, and the rest from the best. A sheet lists his own only if it has one at d8 or more."""
    places = {name: rung(read_die(die)) for name, die in sheet.skills.items()}
    names = sorted(
        (name for name in places if name.partition(" (")[0] == "Language"), key=lambda n: -places[n]
    )
    own = int(bool(names) and places[names[0]] >= OWN_LANGUAGE)
    return names[:own], names[own:]


def free_skills(sheet: Savage, languages: Sequence[Die]) -> dict[str, int]:
    own, others = _languages(sheet)
    given = zip(others, map(rung, languages), strict=False)
    return dict.fromkeys(own, OWN_LANGUAGE) | dict(given)


RULES = EditionRules(
    hindrance_points,
    f"Any mix counts, up to {MOST_HINDRANCE_POINTS} points.",
    funds_a_point=2,
    free_skills=free_skills,
    skill_advice="The core skills are free at d4, and your own Language at d8.",
)
CREATION.add(SWADE, SavageCreation(RULES))

"""What is Deluxe's own in the making of a hero."""

from collections.abc import Sequence

from campaigns.characters.rules.building.creation import CREATION
from campaigns.games.savage.rules.building.accounts import WORTH
from campaigns.games.savage.rules.building.creation import SavageCreation
from campaigns.games.savage.rules.building.hindrances import Taken
from campaigns.games.savage.rules.building.review import EditionRules
from campaigns.games.savage.rules.editions import DELUXE

MOST_COUNTED: dict[Taken, int] = {"major": 1, "minor": 2}


def hindrance_points(grades: Sequence[Taken]) -> int:
    return sum(WORTH[grade] * min(most, grades.count(grade)) for grade, most in MOST_COUNTED.items())


RULES = EditionRules(
    hindrance_points,
    "One Major and two Minor count.",
    funds_a_point=1,
    skill_advice="Each Knowledge is a skill of its own: add it by name.",
)
CREATION.add(DELUXE, SavageCreation(RULES))

"""What a review of a build says of the number of his Advances."""

from campaigns.characters.rules.advances.counting import earned
from campaigns.characters.rules.building.creation import CONCEPT, CREATION
from campaigns.characters.rules.building.review import Finding, Review
from campaigns.engine.characters import Character
from campaigns.engine.state import State
from campaigns.engine.wording import count_of


def starting_advances(state: State) -> int:
    new = state.game.character_type()
    CREATION.for_game(state.game).start(state, new)
    return earned(state, new)


def review_advances(review: Review, state: State, sheet: Character) -> None:
    if (owing := -sheet.advances_left) > 0:
        text = f"{count_of(owing, 'Advance')} {'is' if owing == 1 else 'are'} spent and not earned."
        review.faults.append(Finding(CONCEPT, text, ("Advances owed", owing)))
    if sheet.provisional and (his := earned(state, sheet)) < (usual := starting_advances(state)):
        text = f"New heroes start with {count_of(usual, 'Advance')}, and this one has {his}."
        review.unspent.append(Finding(CONCEPT, f"{text} The referee can award the rest."))

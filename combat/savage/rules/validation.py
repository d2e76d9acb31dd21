"""What a Savage Worlds fight from a file must satisfy."""

from collections.abc import Iterable

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import quoted
from combat.rules.validation import validate_fight
from combat.savage.rules.deck import CARD_ORDER, DECK
from combat.savage.rules.fights import SavageFight


@validate.register
def validate_cards(fight: SavageFight, validator: RecordValidator) -> None:
    validate_fight(fight, validator)
    if len(fight.deck) > len(DECK):
        raise Refused("Its deck has too many cards.")
    spare = [card for fighter in fight.fighters.values() for card in fighter.spare_cards]
    require_cards(
        [*fight.deck, *spare, *(fighter.card for fighter in fight.fighters.values() if fighter.card)]
    )


def require_cards(cards: Iterable[str]) -> None:
    for card in cards:
        if card not in CARD_ORDER:
            raise Refused(f"{quoted(card)} is not a card.")

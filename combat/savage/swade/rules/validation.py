"""What an Adventure Edition fight from a file must satisfy."""

from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from combat.savage.rules.validation import require_cards, validate_cards
from combat.savage.swade.rules.fights import SwadeFight


@validate.register
def _fight(fight: SwadeFight, validator: RecordValidator) -> None:
    validate_cards(fight, validator)
    require_cards(card for fighter in fight.fighters.values() for card in fighter.other_cards)

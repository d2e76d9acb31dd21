"""What a blow that waits for a parry must satisfy."""

from campaigns.engine.expressions import parse_expression
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from combat.nomad.rules.blows import Blow


@validate.register
def _blow(blow: Blow, validator: RecordValidator) -> None:
    parse_expression(blow.damage)

"""What stored records must satisfy beyond their types."""

from campaigns.characters.rules.advances.validation import validate_counts
from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.games.nomad.rules.sheet import Nomad


@validate.register
def _nomad(nomad: Nomad, validator: RecordValidator) -> None:
    validate_counts(nomad, validator)
    parse_expression(nomad.unarmed_damage)
    if nomad.state == "bleeding":
        raise Refused("Nobody bleeds out in Nomad.")

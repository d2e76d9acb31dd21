"""What stored records must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import parse_expression
from campaigns.engine.validation.ledger import Ledger
from campaigns.engine.validation.records import vet
from campaigns.games.nomad.rules.sheet import Nomad


@vet.register
def _nomad(nomad: Nomad, ledger: Ledger) -> None:
    parse_expression(nomad.unarmed_damage)
    if nomad.state == "bleeding":
        raise Refused("Nobody bleeds out in Nomad.")

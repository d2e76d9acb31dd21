"""A fight that is prepared or over, as another edition keeps it."""

from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.conversions import Conversion, Remarks, convert
from campaigns.engine.records import Record, decode, encode
from combat.rules.fights import FIGHT_RULES, Fight


@convert.register
def _fight(fight: Fight, conversion: Conversion, table: AbilityTable, remarks: Remarks) -> Record:
    """What only one edition keeps of a fight matters only while it is running."""
    return decode(encode(fight) | {"kind": FIGHT_RULES.for_game(conversion.target).fight_type.kind})

"""What stored records must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.features.random_tables.rules.dice import read_dice
from campaigns.features.random_tables.rules.tables import RandomTable


@validate.register
def _table(table: RandomTable, validator: RecordValidator) -> None:
    read_dice(table.dice)
    if not table.rows:
        raise Refused("A table needs rows.")

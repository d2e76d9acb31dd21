"""What a file's records of the environment must hold to, beyond their types."""

from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from hazards.environment.rules.table import HazardRow, check_row


@validate.register(HazardRow)
def _row(row: HazardRow, validator: RecordValidator) -> None:
    check_row(row)

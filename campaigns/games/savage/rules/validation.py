"""What stored records must satisfy beyond their types."""

from campaigns.engine.validation.records import MOST_MODIFIER, validate, within
from campaigns.engine.validation.validator import RecordValidator
from campaigns.games.savage.rules.bennies import BennyPool


@validate.register
def _benny_pool(pool: BennyPool, validator: RecordValidator) -> None:
    within(MOST_MODIFIER, "The pool of Bennies", [pool.spent])

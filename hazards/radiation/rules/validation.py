"""What the records of radiation must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import MOST_MODIFIER, validate, within
from campaigns.engine.validation.validator import RecordValidator
from hazards.radiation.rules.state import Exposure


@validate.register
def _exposure(exposure: Exposure, validator: RecordValidator) -> None:
    within(MOST_MODIFIER, "The mutation modifier", [exposure.mutation_modifier])
    if len(validator.shelves[exposure.family][exposure.shelf]) > 1:
        raise Refused(f"Character {exposure.character} has two records of radiation.")

"""What the records of hazards must satisfy beyond their types."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import MOST_MODIFIER, validate, within
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import quoted
from hazards.rules.shelters import COVERS
from hazards.rules.state import Exposure, Shelter


@validate.register
def _exposure(exposure: Exposure, validator: RecordValidator) -> None:
    within(MOST_MODIFIER, "The mutation modifier", [exposure.mutation_modifier])
    if len(validator.shelves[exposure.family][exposure.shelf]) > 1:
        raise Refused(f"Character {exposure.character} has two records of radiation.")


@validate.register
def _shelter(shelter: Shelter, validator: RecordValidator) -> None:
    if shelter.cover not in COVERS:
        raise Refused(f"{quoted(shelter.cover)} is not a kind of hard cover.")

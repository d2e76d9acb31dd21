"""What a shelter from a file must satisfy."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.records import validate
from campaigns.engine.validation.validator import RecordValidator
from campaigns.engine.validation.values import quoted
from hazards.flares.rules.shelters import COVERS
from hazards.flares.rules.state import Shelter


@validate.register
def _shelter(shelter: Shelter, validator: RecordValidator) -> None:
    if shelter.cover not in COVERS:
        raise Refused(f"{quoted(shelter.cover)} is not a kind of hard cover.")

"""Hazards in files: what their records must satisfy, and what goes with a character."""

from typing import TypedDict

from campaigns.engine.errors import Refused
from campaigns.engine.records import Seconds
from campaigns.transfer.rules.characters import export_with_character
from campaigns.transfer.rules.facts import FACTS
from campaigns.transfer.rules.ledger import Ledger
from campaigns.transfer.rules.reading import quoted
from campaigns.transfer.rules.vetting import MOST_MODIFIER, REFERENCES, vet, within
from hazards.rules import points, remedies, sickness
from hazards.rules.shelters import COVERS
from hazards.rules.state import Adventure, Exposure, Field, Flare, Mutation, Points, Scene, Shelter


class _Charted(TypedDict, total=False):
    """The facts from which a character's points are drawn."""

    before: Points
    after: Points
    until: Seconds


REFERENCES["stays"] = (Field, Flare)
_CHANGES = [sickness.UNHARMED, sickness.RECOVERED, sickness.CORRECTED]
_CHANGES += [remedies.PURGED, remedies.CAKED, remedies.CLEANSED]
_CHARTED = [points.DOSED, points.DOSED_OPENLY, sickness.SICKENED, remedies.SWALLOWED]
_CHARTED += [event_type for change in _CHANGES for event_type in (change.openly, change.veiled)]
for _event_type in _CHARTED:
    FACTS.add(_event_type.kind, _Charted)


@vet.register
def _exposure(exposure: Exposure, ledger: Ledger) -> None:
    within(MOST_MODIFIER, "The mutation modifier", [exposure.mutation_modifier])
    if len(ledger.shelves[exposure.family][exposure.shelf]) > 1:
        raise Refused(f"Character {exposure.character} has two records of radiation.")


@vet.register
def _field(field: Field, ledger: Ledger) -> None:
    ledger.need(Scene, field.scene)


@vet.register
def _adventure(adventure: Adventure, ledger: Ledger) -> None:
    if adventure.flare is not None:
        ledger.need(Flare, adventure.flare)


@vet.register
def _shelter(shelter: Shelter, ledger: Ledger) -> None:
    if shelter.cover not in COVERS:
        raise Refused(f"{quoted(shelter.cover)} is not a kind of hard cover.")


@export_with_character.register
def _leave_every_field(exposure: Exposure) -> None:
    exposure.scenes, exposure.stays = [], {}


@export_with_character.register
def _forget_its_cause(mutation: Mutation) -> None:
    mutation.scenes = []

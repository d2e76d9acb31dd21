"""Hazards in files: what their records must satisfy, and what goes with a character."""

from campaigns.engine.errors import Refused
from campaigns.engine.validation.ledger import Ledger
from campaigns.engine.validation.records import MOST_MODIFIER, REFERENCES, vet, within
from campaigns.engine.validation.values import quoted
from campaigns.features.transfer.rules import export_with_character
from hazards.rules.shelters import COVERS
from hazards.rules.state import Adventure, Exposure, Field, Flare, Mutation, Scene, Shelter

REFERENCES["stays"] = (Field, Flare)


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

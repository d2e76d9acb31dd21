"""Hazards in files: what their records must satisfy, and what goes with a character."""

from campaigns.engine.errors import Refused
from campaigns.transfer.rules.characters import uproot
from campaigns.transfer.rules.ledger import Ledger
from campaigns.transfer.rules.reading import quoted
from campaigns.transfer.rules.vetting import MOST_MODIFIER, vet, within
from hazards.rules.shelters import COVERS
from hazards.rules.state import Adventure, Exposure, Field, Flare, Mutation, Scene, Shelter


@vet.register
def _exposure(exposure: Exposure, ledger: Ledger) -> None:
    ledger.need((Field, Flare), exposure.stays)
    within(MOST_MODIFIER, "The mutation modifier", [exposure.mutation_modifier])
    if len(ledger.shelves[exposure.family][exposure.shelf]) > 1:
        raise Refused(f"Character {exposure.character} has two records of radiation.")


@vet.register
def _field(field: Field, ledger: Ledger) -> None:
    ledger.need(Scene, field.scene)


@vet.register
def _adventure(adventure: Adventure, ledger: Ledger) -> None:
    ledger.need(Flare, adventure.flare)


@vet.register
def _shelter(shelter: Shelter, ledger: Ledger) -> None:
    if shelter.cover not in COVERS:
        raise Refused(f"{quoted(shelter.cover)} is not a kind of hard cover.")


@uproot.register
def _leave_every_field(exposure: Exposure) -> None:
    exposure.scenes, exposure.stays = [], {}


@uproot.register
def _forget_its_cause(mutation: Mutation) -> None:
    mutation.scenes = []

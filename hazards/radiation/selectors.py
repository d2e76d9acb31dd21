"""What pages list of radiation."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.engine.characters import Character
from hazards.core.selectors import Lists
from hazards.radiation.chart import History, ShownHistory
from hazards.radiation.rules.state import Field, Mutation, exposures
from hazards.radiation.secrets import RadiationCard, ShownField, ShownMutation


@dataclass(slots=True)
class Patient:
    card: RadiationCard
    mutations: list[ShownMutation]
    history: ShownHistory | None = None


def patients(lists: Lists, characters: Sequence[Character], *, charted: bool = True) -> list[Patient]:
    state, found = lists.viewer.state, []
    mutations = state.all(Mutation, *(str(each.id) for each in characters)) if characters else []
    for character, exposure in zip(characters, exposures(state, characters), strict=True):
        if card := lists.one(exposure, f"{character.name}'s radiation"):
            his = lists.shown(mutation for mutation in mutations if mutation.character == character.id)
            found.append(Patient(card, his))
    if charted:
        add_charts(lists, found)
    return found


def add_charts(lists: Lists, shown: Sequence[Patient]) -> None:
    """Each is read from the log, so a long list has them only for its page."""
    state = lists.viewer.state
    characters = state.many(Character, [patient.card.id for patient in shown])
    for patient, exposure in zip(shown, exposures(state, characters), strict=True):
        patient.history = lists.one(History(exposure), f"{patient.card.name}'s chart")


def shown_fields(lists: Lists) -> list[ShownField]:
    return lists.shown(lists.viewer.state.all(Field))

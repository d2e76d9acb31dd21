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
    history: ShownHistory | None
    mutations: list[ShownMutation]


def patients(lists: Lists, characters: Sequence[Character]) -> list[Patient]:
    state, found = lists.viewer.state, []
    mutations = state.all(Mutation, *(str(each.id) for each in characters)) if characters else []
    for character, exposure in zip(characters, exposures(state, characters), strict=True):
        if card := lists.one(exposure, f"{character.name}'s radiation"):
            history = lists.one(History(exposure), f"{character.name}'s chart")
            his = lists.shown(mutation for mutation in mutations if mutation.character == character.id)
            found.append(Patient(card, history, his))
    return found


def shown_fields(lists: Lists) -> list[ShownField]:
    return lists.shown(lists.viewer.state.all(Field))

"""Whom a viewer can have a forecast for, and what he knows of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from campaigns.engine.characters import Character, CharacterRecord
from campaigns.engine.state import State
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules.knowledge import situation_of
from hazards.forecasts.rules.radiation import Guesses
from hazards.forecasts.rules.situations import Situation


@dataclass
class Prospect:
    character: Character
    guesses: Guesses = field(default_factory=Guesses)
    helped: bool = True  # Whether the rest of the party is looked to for help.


@redact.register
def _prospect(prospect: Prospect, viewer: Viewer) -> Situation | None:
    character = prospect.character
    if not (viewer.controls(character.id) and character.active):
        return None
    party = party_of(viewer) if prospect.helped else []
    return situation_of(viewer.state, character, party, referee=viewer.referee, guesses=prospect.guesses)


def party_of(viewer: Viewer) -> list[Character]:
    """A player knows only his own characters well enough."""
    state = viewer.state
    found = state.party() if viewer.referee else state.many(Character, sorted(viewer.characters))
    return [character for character in found if character.active]


def _timed_characters(state: State) -> set[int]:
    """Whom the clock has anything on, which is cheap to learn and rules most characters out."""
    if not state.anything_timed():
        return set()
    timed = [record for record in state.records.values() if record.timed and not record.archived]
    ids = {record.character if isinstance(record, CharacterRecord) else record.id for record in timed}
    for flare in state.all(Flare, timed=True):
        ids.update(flare.members, (each.id for each in state.party() if flare.party))
    return ids


def at_risk(viewer: Viewer, characters: Iterable[Character]) -> Iterator[Situation]:
    """Of those who, for all that he knows, have a hazard ahead."""
    # Whether the clock has anything on a player's character can itself be a secret.
    possible = _timed_characters(viewer.state) if viewer.referee else viewer.characters
    for character in characters:
        situation = redact(Prospect(character, helped=False), viewer) if character.id in possible else None
        if situation and situation.dangers:
            yield situation


def npcs_at_risk(viewer: Viewer) -> list[Character]:
    if not viewer.referee:
        return []
    timed = viewer.state.many(Character, sorted(_timed_characters(viewer.state)))
    return [situation.character for situation in at_risk(viewer, (each for each in timed if each.npc))]

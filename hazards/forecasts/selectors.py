"""Whom a viewer can have a forecast for, and what he knows of them."""

from dataclasses import dataclass, field

from campaigns.engine.characters import Character, CharacterRecord
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from hazards.flares.rules.shelters import occupants
from hazards.flares.rules.state import Flare
from hazards.forecasts.rules.knowledge import situation_of
from hazards.forecasts.rules.radiation import Guesses
from hazards.forecasts.rules.situations import Situation


@dataclass
class Prospect:
    character: Character
    guesses: Guesses = field(default_factory=Guesses)


@redact.register
def _prospect(prospect: Prospect, viewer: Viewer) -> Situation | None:
    character = prospect.character
    if not (viewer.controls(character.id) and character.active):
        return None
    return situation_of(viewer.state, character, party_of(viewer), referee=viewer.referee, guesses=prospect.guesses)


def party_of(viewer: Viewer) -> list[Character]:
    """A player knows only his own characters well enough."""
    state = viewer.state
    found = state.party() if viewer.referee else state.many(Character, sorted(viewer.characters))
    return [character for character in found if character.active]


def others_at_risk(viewer: Viewer) -> list[Character]:
    """The NPCs whom a referee may want one for."""
    if not viewer.referee:
        return []
    state = viewer.state
    state.anything_timed()  # Loads every record that the clock looks at.
    timed = [record for record in state.records.values() if record.timed]
    ids = {r.character if isinstance(r, CharacterRecord) else r.id for r in timed}
    npcs = [each for each in state.many(Character, sorted(ids)) if each.npc and each.active]
    return [each for each in npcs if redact(Prospect(each), viewer).dangers]


def places_left(viewer: Viewer, situations: list[Situation]) -> int | None:
    """In the shelters from the first flare that threatens them, as he sees them. None is no limit."""
    flares = [flare for situation in situations for flare in situation.state.all(Flare)]
    if not flares:
        return None
    state, places = viewer.state, 0
    for shelter in state.get(Flare, min(flares, key=lambda flare: flare.starts_at).id).shelters.values():
        if shelter.capacity is None:
            return None
        seen = [each for each in occupants(state, shelter) if viewer.controls(each.id) or not each.unseen]
        places += max(0, shelter.capacity - len(seen))
    return places

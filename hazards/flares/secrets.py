"""Solar flares, as one viewer may see them."""

from dataclasses import dataclass

from campaigns.engine.characters import Character
from campaigns.engine.gametime import span
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.visibility.cards import Label, labels
from hazards.flares.rules.shelters import COVERS, occupants, room_words
from hazards.flares.rules.state import Adventure, Flare
from hazards.radiation.rules.state import inside
from hazards.radiation.rules.tables import strength_words


@dataclass
class Outlook:
    """A flare's time and who is where, which is more than its place in a list of encounters."""

    flare: Flare


@dataclass(slots=True)
class ShownShelter:
    id: int
    name: str
    cover: str
    room: str
    occupants: list[Label]
    full: bool


@dataclass(slots=True)
class ShownFlare:
    id: int
    status: str
    public: bool
    burning: bool
    countdown: str
    starts: str
    in_the_open: list[Label]
    shelters: list[ShownShelter]
    elsewhere: list[Label]  # In hard cover that is not listed.
    away: list[Label]  # Those of the party whom it does not concern.
    strength: str = ""
    strength_secret: bool = False
    warning: str = ""


@redact.register
def _outlook(outlook: Outlook, viewer: Viewer) -> ShownFlare | None:
    flare, state = outlook.flare, viewer.state
    if not redact(flare, viewer):
        return None
    in_the_open = inside(state, flare)
    placed = {character.id for character in in_the_open}
    shelters = []
    for id, shelter in flare.shelters.items():
        held = labels(occupants(state, shelter), viewer)
        placed.update(shelter.occupants)
        full = shelter.capacity is not None and len(held) >= shelter.capacity
        cover = COVERS[shelter.cover].label
        shelters.append(ShownShelter(id, shelter.name, cover, room_words(shelter.capacity), held, full))
    everyone = {c.id: c for c in [*state.many(Character, flare.members), *state.party()]}
    others = [c for c in everyone.values() if c.id not in placed and c.active and flare.status == "running"]
    shown = ShownFlare(
        id=flare.id,
        status=flare.status,
        public=flare.public,
        burning=flare.burning,
        countdown=_countdown(flare, state.now),
        starts=state.when(flare.starts_at),
        in_the_open=labels(in_the_open, viewer),
        shelters=shelters,
        elsewhere=labels((c for c in others if c.id in flare.members), viewer),
        away=labels((c for c in others if c.id not in flare.members), viewer),
    )
    if flare.status != "ended":  # One that has may have been cut short.
        shown.starts += f", for {flare.hours} h"
    if viewer.referee or flare.known == "strength":
        shown.strength = f"{strength_words(state, flare.points)} an hour"
        shown.strength_secret = flare.public and flare.strength_secret
    if flare.status == "prepared":
        shown.warning = state.when(flare.starts_at - flare.warning)
    return shown


def _countdown(flare: Flare, now: int) -> str:
    if flare.status == "ended":
        return "Over"
    return (
        f"Ends in {span(flare.ends_at - now)}"
        if flare.burning
        else f"Strikes in {span(flare.starts_at - now)}"
    )


@redact.register
def _adventure(adventure: Adventure, viewer: Viewer) -> Adventure | None:
    if not viewer.referee:
        return None
    if adventure.flare is not None:
        viewer.state.get(Flare, adventure.flare)  # The page links to it, so it must exist.
    return adventure

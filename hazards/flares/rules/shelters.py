"""Hard cover from a flare, and who is in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.engine.bounds import Word
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Count, Name
from campaigns.engine.state import State
from hazards.core.rules.people import living
from hazards.core.rules.scenes import admit
from hazards.flares.rules.flares import open_flare
from hazards.flares.rules.state import Flare, FlareId, Shelter
from hazards.radiation.rules.points import step_in, step_out, take_doses
from hazards.radiation.rules.state import inside

MOST_PLACES = 9999
RULE = "hazards#shelters"


@dataclass(frozen=True)
class Cover:
    label: str
    usual: int | None = None  # Its capacity, unless the referee gives one. None has no limit.
    most: int = MOST_PLACES


COVERS = {
    "underground": Cover("Underground"),
    "chamber": Cover("Prepared chamber"),
    "vehicle": Cover("Large land vehicle's chamber", usual=6, most=6),
    "ship": Cover("Shielded room of a large ship or station"),
    "shuttle": Cover("Small ship or shuttle", usual=0),
}

FOUND = EventType("shelter.added", "hazard", "Shelter: {shelter}, with {room}.", rule=RULE)
LOST = EventType("shelter.removed", "hazard", "{shelter} is no longer a shelter.", rule=RULE)
SHELTERED = EventType("shelter.entered", "hazard", "Into {shelter}: {others}.", rule=RULE, tone="good")
EXPOSED = EventType("shelter.left", "hazard", "Into the open: {others}.", rule=RULE, tone="bad")


def occupants(state: State, shelter: Shelter) -> list[Character]:
    return [character for character in state.many(Character, shelter.occupants) if character.active]


def room_words(capacity: int | None) -> str:
    if capacity is None:
        return "room for everyone"
    return f"room for {capacity}" if capacity else "no shielded room"


def _shelter(flare: Flare, id: int) -> Shelter:
    if id not in flare.shelters:
        raise Stale("That shelter is gone.", "shelter")
    return flare.shelters[id]


def _announced(play: Play, id: int) -> Flare:
    flare = open_flare(play, id)
    if not flare.public:
        raise Refused("Nobody moves for a flare until it has been announced.")
    return flare


def _vacate(flare: Flare, characters: Sequence[Character]) -> None:
    leaving = {character.id for character in characters}
    for shelter in flare.shelters.values():
        shelter.occupants = [id for id in shelter.occupants if id not in leaving]


def _forfeit_places(play: Play, flare: Flare, shelter: Shelter) -> None:
    """Occupants who are dead or out of play lose their places, and are in the open if they come back."""
    absent = [character for character in play.many(Character, shelter.occupants) if not character.active]
    _vacate(flare, absent)
    step_in(play, flare, absent)


def _expose(play: Play, flare: Flare, characters: Sequence[Character]) -> None:
    admit(play, flare, characters)
    _vacate(flare, characters)
    doses = step_in(play, flare, characters)
    play.log(EXPOSED, others=characters, within=[flare])
    take_doses(play, doses)


@dataclass(kw_only=True)
class AddShelter(Command):
    code = "add_shelter"
    label = "Add a shelter"
    waits = False

    flare: FlareId
    cover: Word
    name: Name = ""
    capacity: Count | None = None

    def run(self, play: Play) -> None:
        flare, cover = open_flare(play, self.flare), COVERS.get(self.cover)
        if cover is None:
            raise Refused("That is not a kind of hard cover.", "cover")
        if self.capacity is not None and not 0 <= self.capacity <= cover.most:
            raise Refused(f"That kind of shelter holds {cover.most:,} people at most.", "capacity")
        capacity = cover.usual if self.capacity is None else self.capacity
        shelter = Shelter(name=self.name or cover.label, cover=self.cover, capacity=capacity)
        flare.shelters[play.new_id()] = shelter
        play.log(FOUND, within=[flare], shelter=shelter.name, room=room_words(capacity))


@dataclass(kw_only=True)
class RemoveShelter(Command):
    """Whoever was in it is in the open."""

    code = "remove_shelter"
    label = "Remove a shelter"

    flare: FlareId
    shelter: Id

    def run(self, play: Play) -> None:
        flare = open_flare(play, self.flare)
        shelter = _shelter(flare, self.shelter)
        _forfeit_places(play, flare, shelter)
        del flare.shelters[self.shelter]
        play.log(LOST, within=[flare], shelter=shelter.name)
        if turned_out := occupants(play, shelter):
            _expose(play, flare, turned_out)


@dataclass(kw_only=True)
class TakeCover(Command):
    code = "take_cover"
    label = "Take cover"

    flare: FlareId
    targets: list[CharacterId]
    shelter: Id | None = None  # None is hard cover that the referee has not listed.

    def run(self, play: Play) -> None:
        flare, characters = _announced(play, self.flare), living(play, self.targets)
        _vacate(flare, characters)
        name = "hard cover"
        if self.shelter is not None:
            shelter = _shelter(flare, self.shelter)
            name, held = shelter.name, len(occupants(play, shelter))
            if shelter.capacity is not None and held + len(characters) > shelter.capacity:
                taken = f", and {held} inside" if held else ""
                raise Refused(f"{name} has {room_words(shelter.capacity)}{taken}.", "shelter")
            if shelter.capacity is not None and len(shelter.occupants) + len(characters) > shelter.capacity:
                _forfeit_places(play, flare, shelter)
            shelter.occupants = sorted([*shelter.occupants, *(character.id for character in characters)])
        admit(play, flare, characters)
        covered = step_out(play, flare, characters)
        play.log(SHELTERED, others=characters, within=[flare], touching=covered, shelter=name)


@dataclass(kw_only=True)
class LeaveCover(Command):
    code = "leave_cover"
    label = "Into the open"

    flare: FlareId
    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        flare = _announced(play, self.flare)
        already = {character.id for character in inside(play, flare)}
        leaving = [character for character in living(play, self.targets) if character.id not in already]
        if not leaving:
            raise Stale("Everyone chosen is already in the open.", "targets")
        _expose(play, flare, leaving)

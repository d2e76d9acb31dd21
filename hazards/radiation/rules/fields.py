"""Radiation fields, their sources, and single doses."""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import field as default

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id
from campaigns.engine.play import Play
from campaigns.engine.records import Name, Record
from campaigns.engine.state import State
from hazards.core.rules.people import living
from hazards.core.rules.scenes import HAZARDS, Hazard, Scene, SceneId, begin, gather, open_scene
from hazards.radiation.rules.points import Dose, clear_out, step_in, step_out, take_doses, tracked
from hazards.radiation.rules.state import Field, FieldId, Knowledge, exposures
from hazards.radiation.rules.tables import DosePoints, strength_words

RULE = "hazards#fields"
UNNAMED_SCENE = "Hazard scene"
KNOWLEDGE = {"nothing": "nothing", "presence": "only that it is there", "strength": "its strength"}

MADE = EventType(
    "field.made", "hazard", "There is a radiation field: {field}.", aside="{strength}.", rule=RULE
)
CHANGED = EventType("field.changed", "hazard", "{field} is now {strength}.", rule=RULE, audience="referee")
RENAMED = EventType("field.renamed", "table", "{before} is renamed {after}.", audience="referee")
KNOWN = EventType("field.known", "hazard", "Of {field}, the players may know {what}.", audience="referee")
REVEALED = EventType("field.revealed", "hazard", "The strength of {field} is {strength}.", rule=RULE)
CLEARED = EventType("field.cleared", "hazard", "{field} is gone.", rule=RULE, tone="good")
ENTERED = EventType("field.entered", "hazard", "Into {field}: {others}.", rule=RULE)
LEFT = EventType("field.left", "hazard", "Out of {field}: {others}.", rule=RULE)
TAKEN_UP = EventType("field.carried", "hazard", "{actor} carries the source of {field}.", audience="referee")
DROPPED = EventType("field.dropped", "hazard", "{actor} drops the source of {field}.", audience="referee")
DETECTED = EventType(
    "hazard.detected",
    "hazard",
    "{actor}'s detector warns of a radiation field: {field}.",
    rule="hazards#fields",
    tone="bad",
)


def _tell(
    play: Play,
    event_type: EventType,
    field: Field,
    actor: Character | None = None,
    others: Sequence[Character] = (),
) -> None:
    """Players hear nothing of a field until they know that it is there."""
    within: list[Encounter] = [play.get(Scene, field.scene)]
    if play.fight and event_type in (MADE, REVEALED, CLEARED):
        within.append(play.fight)
    play.log(
        event_type,
        actor,
        others=others,
        within=within,
        touching=[field, *(exposure for exposure in exposures(play, others) if exposure.id)],
        secret=field.known == "nothing",
        field=field.name,
        strength=strength_words(play, field.points),
    )


def enter(play: Play, field: Field, characters: Sequence[Character]) -> None:
    gather(play, play.get(Scene, field.scene), characters)
    doses = step_in(play, field, characters)
    _tell(play, ENTERED, field, others=characters)
    take_doses(play, doses)


def _outside(state: State, field: Field, characters: Sequence[Character]) -> list[Character]:
    pairs = zip(characters, exposures(state, characters), strict=True)
    return [character for character, exposure in pairs if not exposure.within(field)]


@dataclass(kw_only=True)
class CreateField(Command):
    """With no scene, it opens one of its own."""

    code = "create_field"
    label = "Create a radiation field"

    name: Name
    points: DosePoints
    scene: SceneId | None = None
    targets: list[CharacterId] = default(default_factory=list)
    known: Knowledge = "nothing"

    def run(self, play: Play) -> None:
        if self.scene is None:
            # The scene's name is public, so it cannot be that of a field that the players have not found.
            scene = play.add(Scene(name=UNNAMED_SCENE if self.known == "nothing" else self.name))
            if self.known != "nothing":
                begin(play, scene)
        else:
            scene = open_scene(play, self.scene)
        field = play.add(Field(name=self.name, scene=scene.id, points=self.points, known=self.known))
        _tell(play, MADE, field)
        if field.known == "strength":
            _tell(play, REVEALED, field)
        sound_detectors(play, scene)
        if self.targets:
            enter(play, field, living(play, self.targets))


@dataclass(kw_only=True)
class FieldCommand(Command):
    field: FieldId

    def title(self, state: State) -> str:
        return f"{self.label} ({state.get(Field, self.field).name})"

    def find(self, play: Play) -> Field:
        field = play.get(Field, self.field)
        if field.archived:
            raise Stale(f"{field.name} is gone.")
        return field


@dataclass(kw_only=True)
class ChangeField(FieldCommand):
    """Only the values that are given change. Whoever is `entering` meets the field as it then is."""

    code = "change_field"
    label = "Change a field"

    name: Name | None = None
    points: DosePoints | None = None
    known: Knowledge | None = None
    entering: list[CharacterId] = default(default_factory=list)

    def run(self, play: Play) -> None:
        field = self.find(play)
        name, points, known = field.name, field.points, field.known
        field.name, field.known = self.name or name, self.known or known
        if self.points is not None:
            field.points = self.points
        scene = play.get(Scene, field.scene)
        if name != field.name:
            play.log(RENAMED, within=[scene], touching=[field], before=name, after=field.name)
        if points != field.points:
            _tell(play, CHANGED, field)
        if known != field.known:
            play.log(KNOWN, within=[scene], touching=[field], field=field.name, what=KNOWLEDGE[field.known])
        if field.known != "nothing" and known == "nothing":
            if scene.name == UNNAMED_SCENE:  # One that the referee has prepared waits for him to begin it.
                begin(play, scene)
            _tell(play, MADE, field)
        if field.known == "strength" and (points, known) != (field.points, field.known):
            _tell(play, REVEALED, field)
        if self.entering:
            # Someone who is inside already keeps the time of his next dose.
            enter(play, field, living(play, self.entering))


@dataclass(kw_only=True)
class ClearField(FieldCommand):
    code = "clear_field"
    label = "Remove a field"

    def run(self, play: Play) -> None:
        field = self.find(play)
        field.archived = True
        clear_out(play, field)
        _tell(play, CLEARED, field)


@dataclass(kw_only=True)
class EnterField(FieldCommand):
    code = "enter_field"
    label = "Enter a field"

    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        field = self.find(play)
        entering = _outside(play, field, living(play, self.targets))
        if not entering:
            raise Stale(f"Everyone chosen is already inside {field.name}.", "targets")
        enter(play, field, entering)


@dataclass(kw_only=True)
class LeaveField(FieldCommand):
    code = "leave_field"
    label = "Leave a field"

    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        field = self.find(play)
        chosen = play.many(Character, sorted(set(self.targets)))
        if field.carrier in self.targets:
            carrier = play.get(Character, field.carrier)
            raise Refused(f"{carrier.name} carries the source, and is inside until it is dropped.", "targets")
        left = step_out(play, field, chosen)
        if not left:
            raise Stale(f"Nobody chosen is inside {field.name}.", "targets")
        _tell(play, LEFT, field, others=play.many(Character, [exposure.character for exposure in left]))


@dataclass(kw_only=True)
class HandSource(FieldCommand):
    """Whoever had it before is still beside it."""

    code = "hand_source"
    label = "Hand over the source"

    who: CharacterId

    def run(self, play: Play) -> None:
        field, (character,) = self.find(play), living(play, [self.who], "who")
        if field.carrier == character.id:
            raise Stale(f"{character.name} already carries it.", "who")
        field.carrier = character.id
        _tell(play, TAKEN_UP, field, character)
        if _outside(play, field, [character]):
            enter(play, field, [character])


@dataclass(kw_only=True)
class DropSource(FieldCommand):
    code = "drop_source"
    label = "Drop the source"

    stays: bool = False  # Beside it, and so inside its field.

    def run(self, play: Play) -> None:
        field = self.find(play)
        if field.carrier is None:
            raise Stale(f"Nobody carries the source of {field.name}.")
        carrier, field.carrier = play.get(Character, field.carrier), None
        _tell(play, DROPPED, field, carrier)
        if not self.stays and step_out(play, field, [carrier]):
            _tell(play, LEFT, field, others=[carrier])


@dataclass(kw_only=True)
class GiveDose(Command):
    code = "give_dose"
    label = "Give a dose"

    targets: list[CharacterId]
    points: DosePoints
    scene: SceneId | None = None
    ticks: list[Id] = default(default_factory=list)

    def run(self, play: Play) -> None:
        characters = living(play, self.targets)
        scene = None if self.scene is None else open_scene(play, self.scene)
        if scene:
            gather(play, scene, characters)
        pairs = zip(characters, tracked(play, characters), strict=True)
        take_doses(play, [Dose(c, exposure, self.points, scene, ticks=self.ticks) for c, exposure in pairs])


def fields_of(state: State, scene: Scene) -> list[Field]:
    return [field for field in state.all(Field) if field.scene == scene.id]


def sound_detectors(play: Play, scene: Scene) -> None:
    """A player character's detector tells the players that a field is there, but not its strength."""
    unknown = [field for field in fields_of(play, scene) if field.known == "nothing"]
    if not unknown or not scene.public:
        return
    for character in play.many(Character, scene.members):
        working = [i for i in character.items.values() if i.place != "confiscated" and not i.broken]
        if not character.npc and character.active and any(i.gear.special == "detector" for i in working):
            for field in unknown:
                field.known = "presence"
                play.log(DETECTED, character, within=[scene], touching=[field], field=field.name)
            return


class Radiation(Hazard):
    def records_of(self, play: Play, characters: Sequence[Character]) -> Sequence[Record]:
        return tracked(play, characters)

    def notice(self, play: Play, scene: Scene) -> None:
        sound_detectors(play, scene)

    def clear(self, play: Play, scene: Scene) -> None:
        for field in fields_of(play, scene):
            field.archived = True
            clear_out(play, field)


HAZARDS.add("radiation", Radiation())

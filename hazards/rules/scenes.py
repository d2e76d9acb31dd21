"""A hazard scene: a stretch of play with its own log. Any number can be open."""

from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import field as default

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, present
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.play import Play
from campaigns.engine.state import State
from hazards.rules.points import clear_out, tracked
from hazards.rules.state import Field, Scene

PREPARED = EventType("hazard.prepared", "table", "{name} is prepared.", audience="referee")
BEGUN = EventType("hazard.begun", "hazard", "{name} begins.", tone="heading")
ENDED = EventType("hazard.ended", "hazard", "{name} ends.", tone="heading")
RENAMED = EventType("hazard.renamed", "table", "{before} is renamed {after}.", audience="referee")
JOINED = EventType("hazard.joined", "hazard", "In the scene: {others}.", tone="quiet")
DETECTED = EventType(
    "hazard.detected",
    "hazard",
    "{actor}'s detector warns of a radiation field: {field}.",
    rule="hazards#fields",
    tone="bad",
)


def open_scene(play: Play, id: int) -> Scene:
    scene = play.get(Scene, id)
    if scene.status == "ended":
        raise Stale(f"{scene.name} has ended.")
    return scene


def fields_of(state: State, scene: Scene) -> list[Field]:
    return [field for field in state.all(Field) if field.scene == scene.id]


def begin(play: Play, scene: Scene) -> None:
    """Players see a scene from when it begins."""
    if scene.status == "prepared":
        scene.status = "running"
        play.log(BEGUN, within=[scene], recording=[play.world, scene], name=scene.name)
        waiting, scene.members = play.many(Character, scene.members), []
        admit(play, scene, [character for character in waiting if character.active])
        sound_detectors(play, scene)


def admit(
    play: Play, scene: Encounter, characters: Sequence[Character], event_type: EventType = JOINED
) -> None:
    """Write each newcomer into the scene's log as he stands."""
    if newcomers := [character for character in characters if character.id not in scene.members]:
        scene.members += [character.id for character in newcomers]
        recording = [*newcomers, *tracked(play, newcomers)] if scene.public else []
        play.log(event_type, others=newcomers, within=[scene], recording=recording)


def gather(play: Play, scene: Scene, characters: Sequence[Character], *by: Character) -> None:
    """Something is about to happen to them in this scene. Among NPCs alone, it stays the referee's."""
    if not all(character.npc for character in (*characters, *by)):
        begin(play, scene)
    admit(play, scene, characters)
    sound_detectors(play, scene)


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


@dataclass(kw_only=True)
class OpenScene(Command):
    code = "open_scene"
    label = "Open a hazard scene"
    waits = False

    name: str
    members: list[int] = default(default_factory=list)
    prepared: bool = False

    def run(self, play: Play) -> None:
        members = [present(play, id).id for id in sorted(set(self.members))]
        scene = play.add(Scene(name=self.name, members=members))
        if self.prepared:
            play.log(PREPARED, within=[scene], name=scene.name)
        else:
            begin(play, scene)


@dataclass(kw_only=True)
class SceneCommand(Command):
    waits = False

    scene: int

    def title(self, state: State) -> str:
        return f"{self.label} ({state.get(Scene, self.scene).name})"


@dataclass(kw_only=True)
class BeginScene(SceneCommand):
    code = "begin_scene"
    label = "Begin the scene"

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        if scene.public:
            raise Stale(f"{scene.name} has already begun.")
        begin(play, scene)


@dataclass(kw_only=True)
class JoinScene(SceneCommand):
    code = "join_scene"
    label = "Add to the scene"

    targets: list[int]

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        newcomers = [present(play, id) for id in sorted(set(self.targets) - set(scene.members))]
        if not newcomers:
            raise Refused("Choose someone who is not yet in the scene.", "targets")
        admit(play, scene, newcomers)
        sound_detectors(play, scene)


@dataclass(kw_only=True)
class RenameScene(SceneCommand):
    code = "rename_scene"
    label = "Rename the scene"

    name: str

    def run(self, play: Play) -> None:
        scene = play.get(Scene, self.scene)
        if scene.name != self.name:
            before, scene.name = scene.name, self.name
            play.log(RENAMED, within=[scene], before=before, after=self.name)


@dataclass(kw_only=True)
class EndScene(SceneCommand):
    """Its fields go with it. Sickness goes on, and is still logged in it."""

    code = "end_scene"
    label = "End the scene"
    waits = True

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        for field in fields_of(play, scene):
            field.archived = True
            clear_out(play, field)
        scene.secret = not scene.public  # One that never began stays the referee's.
        scene.status = "ended"
        play.log(ENDED, within=[scene], name=scene.name)

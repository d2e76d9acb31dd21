"""A hazard scene: a stretch of play with its own log. Any number can be open."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command, present
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import CharacterId, Id, RefersTo
from campaigns.engine.play import Play
from campaigns.engine.records import Name, Record
from campaigns.engine.registry import Registry
from campaigns.engine.state import State

PREPARED = EventType("hazard.prepared", "table", "{name} is prepared.", audience="referee")
BEGUN = EventType("hazard.begun", "hazard", "{name} begins.", tone="heading")
ENDED = EventType("hazard.ended", "hazard", "{name} ends.", tone="heading")
RENAMED = EventType("hazard.renamed", "table", "{before} is renamed {after}.", audience="referee")
JOINED = EventType("hazard.joined", "hazard", "In the scene: {others}.", tone="quiet")

SceneId = Annotated[Id, RefersTo("hazard.scene")]


@dataclass(kw_only=True)
class Scene(Encounter):
    kind = "hazard.scene"
    label = "Hazard scene"
    page = "hazard_scene"


class Hazard:
    """What a kind of hazard does as a scene goes along."""

    def records_of(self, play: Play, characters: Sequence[Character]) -> Sequence[Record]:
        """What it keeps about them, for a scene's log to start from."""
        return ()

    def notice(self, play: Play, scene: Scene) -> None:
        """The scene has begun, or people have come to it."""

    def clear(self, play: Play, scene: Scene) -> None:
        """The scene is ending."""


HAZARDS: Registry[Hazard] = Registry("kind of hazard")


def _notice(play: Play, scene: Scene) -> None:
    for hazard in HAZARDS.values():
        hazard.notice(play, scene)


def open_scene(play: Play, id: int) -> Scene:
    scene = play.get(Scene, id)
    if scene.status == "ended":
        raise Stale(f"{scene.name} has ended.")
    return scene


def begin(play: Play, scene: Scene) -> None:
    """Players see a scene from when it begins."""
    if scene.status == "prepared":
        scene.status = "running"
        play.log(BEGUN, within=[scene], recording=[play.world, scene], name=scene.name)
        waiting, scene.members = play.many(Character, scene.members), []
        admit(play, scene, [character for character in waiting if character.active])
        _notice(play, scene)


def admit(
    play: Play, scene: Encounter, characters: Sequence[Character], event_type: EventType = JOINED
) -> None:
    """Write each newcomer into the scene's log as he stands."""
    if newcomers := [character for character in characters if character.id not in scene.members]:
        scene.members += [character.id for character in newcomers]
        recording: list[Record] = []
        if scene.public:
            recording += newcomers
            for hazard in HAZARDS.values():
                recording += hazard.records_of(play, newcomers)
        play.log(event_type, others=newcomers, within=[scene], recording=recording)


def gather(play: Play, scene: Scene, characters: Sequence[Character], *by: Character) -> None:
    """Something is about to happen to them in this scene. Among NPCs alone, it stays the referee's."""
    if not all(character.npc for character in (*characters, *by)):
        begin(play, scene)
    admit(play, scene, characters)
    _notice(play, scene)


@dataclass(kw_only=True)
class OpenScene(Command):
    code = "open_scene"
    label = "Open a hazard scene"
    waits = False

    name: Name
    members: list[CharacterId] = field(default_factory=list)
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

    scene: SceneId

    def title(self, state: State) -> str:
        return f"{self.label} ({state.get(Scene, self.scene).name})"


@dataclass(kw_only=True)
class BeginScene(SceneCommand):
    code = "begin_scene"
    label = "Begin the hazard"

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        if scene.public:
            raise Stale(f"{scene.name} has already begun.")
        begin(play, scene)


@dataclass(kw_only=True)
class JoinScene(SceneCommand):
    code = "join_scene"
    label = "Add to the scene"

    targets: list[CharacterId]

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        newcomers = [present(play, id) for id in sorted(set(self.targets) - set(scene.members))]
        if not newcomers:
            raise Refused("Choose someone who is not yet in the scene.", "targets")
        admit(play, scene, newcomers)
        _notice(play, scene)


@dataclass(kw_only=True)
class RenameScene(SceneCommand):
    code = "rename_scene"
    label = "Rename the scene"

    name: Name

    def run(self, play: Play) -> None:
        scene = play.get(Scene, self.scene)
        if scene.name != self.name:
            before, scene.name = scene.name, self.name
            play.log(RENAMED, within=[scene], before=before, after=self.name)


@dataclass(kw_only=True)
class EndScene(SceneCommand):
    """Its fields and exposures go with it. Sickness goes on, and is still logged in it."""

    code = "end_scene"
    label = "End the hazard"
    waits = True

    def run(self, play: Play) -> None:
        scene = open_scene(play, self.scene)
        for hazard in HAZARDS.values():
            hazard.clear(play, scene)
        scene.secret = not scene.public  # One that never began stays the referee's.
        scene.status = "ended"
        play.log(ENDED, within=[scene], name=scene.name)

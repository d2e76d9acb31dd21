"""Forms for a hazard scene."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Picks, Text, chips
from hazards.core.actions.forms import HazardForm, alive
from hazards.core.rules.scenes import BeginScene, EndScene, JoinScene, OpenScene, RenameScene, Scene


class OpenSceneForm(HazardForm):
    slug = "open_scene"
    title = "New hazard scene"
    submit = "Open it"
    intro = "A place with its own log, for exposure, radiation fields, doses and searches."
    makes = OpenScene
    menus = ("new_encounter",)
    order = 60

    name = Text(help_text="Players see this name.")
    members = Picks(label="Who is there", required=False)
    prepared = forms.BooleanField(
        label="Only prepare it: players see nothing until it begins", required=False
    )

    def prepare(self) -> None:
        everyone = self.everyone()
        self.offer_people("members", everyone)
        self.initial["members"] = [character.id for character in everyone if not character.npc]

    def layout(self) -> list[Any]:
        return ["name", chips("members"), "prepared"]

    def success_url(self, outcome: Outcome) -> str:
        return self.url(Scene.page, outcome.added[0].id)


class SceneForm(HazardForm):
    encounter = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if alive(subject) else ""

    def prepare(self) -> None:
        self.scene = self.find_encounter(Scene)

    def command(self, values: Json) -> Command:
        return super().command(values | {"scene": self.scene.id})


class BeginSceneForm(SceneForm):
    slug = "begin_scene"
    title = submit = "Begin the hazard"
    makes = BeginScene
    instant = True
    menus = ("hazard_scene",)
    order = 1

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.status == "prepared" else ""


class JoinSceneForm(SceneForm):
    slug = "join_scene"
    title = "Add people"
    submit = "Add"
    makes = JoinScene
    menus = ("hazard_scene",)
    order = 40

    targets = Picks(label="Who")

    def prepare(self) -> None:
        super().prepare()
        self.offer_people("targets", [c for c in self.everyone() if c.id not in self.scene.members])

    def layout(self) -> list[Any]:
        return [chips("targets")]


class RenameSceneForm(SceneForm):
    slug = "rename_scene"
    title = "Rename"
    makes = RenameScene
    menus = ("hazard_scene",)
    order = 80

    name = Text()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title

    def prepare(self) -> None:
        super().prepare()
        self.initial["name"] = self.scene.name


class EndSceneForm(SceneForm):
    slug = "end_scene"
    title = submit = "End the hazard"
    intro = (
        "Its exposures end. Its fields are removed, and players see the points that they gave. "
        "Anyone's sickness goes on, and is still logged here."
    )
    makes = EndScene
    menus = ("hazard_scene",)
    order = 90

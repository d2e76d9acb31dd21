"""Hazard scenes and flares in an adventure's scene."""

from typing import Any

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.features.adventures.attaching import ForScene
from campaigns.features.adventures.contents import EncounterKind
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips
from hazards.core.actions.scenes import BeginSceneForm, OpenSceneForm
from hazards.core.rules.scenes import Scene
from hazards.flares.rules.state import Flare

EncounterKind(
    Scene, "Hazard", 20, "exclamation-triangle", start="begin_hazard", start_label="Begin", new="scene_hazard"
)
EncounterKind(Flare, "Flare", 30, "exclamation-triangle", start="announce_flare", start_label="Announce")


class NewHazardForm(ForScene, OpenSceneForm):
    slug = "scene_hazard"
    title = "New hazard"
    submit = "Prepare it"
    intro = "Players see nothing of it until you begin it."

    def prepare(self) -> None:
        super().prepare()
        del self.fields["prepared"]
        self.initial["name"] = self.holder.title[:80]

    def layout(self) -> list[Any]:
        return ["name", chips("members")]

    def command(self, values: Json) -> Command:
        return super().command(values | {"prepared": True})

    def success_url(self, outcome: Outcome) -> str:
        """It needs its dangers."""
        return self.url(Scene.page, outcome.added[0].id)


class BeginHazardForm(BeginSceneForm):
    """From an adventure's scene, so it leads to the hazard's page."""

    slug = "begin_hazard"

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return ""

    def success_url(self, outcome: Outcome) -> str:
        return self.url(Scene.page, self.scene.id)

"""Fights in an adventure's scene."""

from campaigns.features.adventures.attaching import ForScene
from campaigns.features.adventures.contents import EncounterKind
from campaigns.store.running import Outcome
from combat.actions.lifecycle import PrepareFightForm
from combat.rules.fights import Fight

EncounterKind(Fight, "Fight", 10, "crosshair", start="start_fight", start_label="Start", new="scene_fight")


class NewFightForm(ForScene, PrepareFightForm):
    slug = "scene_fight"

    def prepare(self) -> None:
        super().prepare()
        self.initial["name"] = self.holder.title[:80]
        self.fields["name"].help_text = "Players see this name once it starts."

    def success_url(self, outcome: Outcome) -> str:
        """It needs its foes."""
        return self.url(Fight.page, outcome.added[0].id)

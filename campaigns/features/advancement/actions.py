from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.features.advancement.rules import PROGRESS_FIELDS, Award, NewNight, awardable
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Money, Number, Picks, Text, chips, row
from campaigns.web.forms import ActionForm


class AwardForm(ActionForm):
    slug = "award"
    title = submit = "Award"
    intro = "A negative amount takes it away."
    makes = Award
    menus = ("downtime", "sheet")
    order = 40

    who = Id(required=False)
    experience = Number(required=False)
    advances = Number(required=False)
    money = Money(required=False)
    split = forms.BooleanField(
        label="Share the money among them, rather than give it to each", required=False
    )
    targets = Picks(label="To")
    reason = Text(label="For", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) else ""

    def prepare(self) -> None:
        party = self.state.party()
        chosen = [self.character()] if self.given.get("who") else self.state.living_party()
        self.choose("targets", {character.id: character.name for character in party + chosen}.items())
        self.initial["targets"] = [character.id for character in chosen]
        self.fields["money"].label = self.viewer.game.money
        for name in set(PROGRESS_FIELDS) - {each.field for each in awardable(self.viewer.game)}:
            del self.fields[name]

    def layout(self) -> list[Any]:
        earned = [each.field for each in awardable(self.viewer.game)]
        return [row(*earned, "money"), "split", chips("targets"), "reason"]


class NewNightForm(ActionForm):
    slug = "new_night"
    title = "New game night"
    makes = NewNight
    menus = ("downtime",)
    order = 90

    seen = Id()

    def prepare(self) -> None:
        night = self.state.world.night
        self.initial["seen"], self.submit = night, f"Begin game night {night + 1}"
        self.intro = (
            "The log starts a new night, and whatever lasts for one is reset. The clock does not move."
        )

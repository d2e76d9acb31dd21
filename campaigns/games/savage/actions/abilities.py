"""Forms that only an ability opens: sharing a Benny, and a stiff drink."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.moods import DRINKS, Drink
from campaigns.games.savage.rules.sharing import ShareBenny, shares_with
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Pick, chips, in_play


class ShareBennyForm(CharacterForm):
    slug = "share_benny"
    game = "savage"
    title = "Share a Benny"
    submit = "Give it"
    makes = ShareBenny
    players = True
    menus = ("sheet", "fighter")
    section = "bennies"
    order = 12

    target = Pick(label="With", widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.bennies and shares_with(subject) else ""

    def prepare(self) -> None:
        super().prepare()
        kinds = shares_with(self.state.get(Savage, self.subject.id)).values()
        around = self.state.many(Savage, dict(in_play(self.viewer)))
        others = [
            (other.id, other.name)
            for other in sorted(around, key=lambda each: each.npc != self.subject.npc)
            if other.id != self.subject.id and other.active
            # A shorter list would tell a player what is on an NPC's sheet.
            if (not self.viewer.controls(other.id) and other.npc) or any(fits(other) for fits in kinds)
        ]
        self.choose("target", others)
        self.intro = "" if others else "There is nobody to give one to."

    def layout(self) -> list[Any]:
        return [chips("target")]


class DrinkForm(CharacterForm):
    slug = "drink"
    game = "savage"
    title = submit = "Take a stiff drink"
    makes = Drink
    players = instant = True
    menus = ("sheet", "fighter")
    order = 37

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up and subject.switch(DRINKS) else ""

"""Forms for what only Deluxe's casters have."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.deluxe.rules.powers.drawbacks import SINS, Sin
from campaigns.games.savage.deluxe.rules.powers.soul_drain import DrainSoul
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.powers.terms import SOUL_DRAIN
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Number, Picks, chips


class DrainSoulForm(CharacterForm):
    slug = "drain_soul"
    game = DELUXE
    title = "Reach for points"
    intro = (
        "Spirit, less the points wanted. Failure is a wound, and a total of 1 or less knocks them out too."
    )
    submit = "Roll"
    makes = DrainSoul
    players = amendable = previewed = True
    menus = ("powers",)
    order = 10

    points = Number(label="Power Points wanted", initial=1)
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.up and subject.power_spent and subject.switch(SOUL_DRAIN) else ""

    def prepare(self) -> None:
        super().prepare()
        self.offered = ticks_on(self.state, self.subject, self.viewer.game.roll_targets("Spirit"), ())
        self.choose("ticks", [(tick.id, tick.label) for tick in self.offered])

    def layout(self) -> list[Any]:
        return ["points", chips("ticks") if self.offered else None]


class SinForm(CharacterForm):
    slug = "sin"
    game = DELUXE
    title = "Sin"
    makes = Sin
    menus = ("powers",)
    order = 60

    gravity = forms.ChoiceField(
        widget=forms.RadioSelect,
        choices={
            "minor": "Minor: Faith −2 for a week",
            "major": "Major: no powers for a week",
            "mortal": "Mortal: no powers until you end the condition",
        },
    )

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.switch(SINS) else ""

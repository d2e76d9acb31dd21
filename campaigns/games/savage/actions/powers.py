"""Forms for a caster's Power Points, and for the powers that he has at work."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.sheets import PLAYERS_EDIT
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.powers.drawbacks import Sin
from campaigns.games.savage.rules.powers.points import DrainSoul, SetPowerPoints, pools
from campaigns.games.savage.rules.powers.terms import SINS, SOUL_DRAIN
from campaigns.games.savage.rules.powers.upkeep import DropPower, KeepUp
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Number, Picks, chips
from campaigns.web.menus import Menu

Menu("powers")  # About a caster.


class DropPowerForm(CharacterForm):
    slug = "drop_power"
    game = "savage"
    title = submit = "Drop"
    makes: ClassVar[type[Command]] = DropPower
    players = instant = True

    casting = Id()


class KeepUpForm(DropPowerForm):
    slug = "keep_up"
    title = submit = "Keep up"
    makes = KeepUp

    kept = forms.BooleanField(required=False, widget=forms.HiddenInput)


class PowerPointsForm(CharacterForm):
    slug = "power_points"
    game = "savage"
    title = "Correct points"
    players = True
    menus = ("powers",)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if pools(subject) and (viewer.referee or viewer.state.setting(PLAYERS_EDIT)) else ""

    def prepare(self) -> None:
        super().prepare()
        caster = self.state.get(Savage, self.subject.id)
        if not (left := pools(caster)):
            raise Refused(f"{caster.name} has no Power Points.")
        self.pools = {f"pool{n}": name for n, name in enumerate(left)}
        for key, name in self.pools.items():
            self.fields[key] = Number(0, caster.full_power_points, label=f"{name}: left", initial=left[name])

    def command(self, values: Json) -> Command:
        return SetPowerPoints(
            who=self.subject.id, left={name: values[key] for key, name in self.pools.items()}
        )


class DrainSoulForm(CharacterForm):
    slug = "drain_soul"
    game = "savage"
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
    game = "savage"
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

"""Forms for a caster's Power Points, and for the powers that he has at work."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.building.rights import edits_freely
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.games.savage.rules.powers.points import SetPowerPoints, pools
from campaigns.games.savage.rules.powers.upkeep import DropPower, KeepUp
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Number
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
        return cls.title if pools(subject) and (viewer.referee or edits_freely(viewer.state, subject)) else ""

    def prepare(self) -> None:
        super().prepare()
        caster = self.state.get(Savage, self.subject.id)
        if not (left := pools(caster)):
            raise Refused(f"{caster.name} has no Power Points.")
        self.pools = {f"pool{n}": name for n, name in enumerate(left)}
        for key, name in self.pools.items():
            self.fields[key] = Number(
                0, max(caster.full_power_points, left[name]), label=f"{name}: left", initial=left[name]
            )

    def command(self, values: Json) -> Command:
        return SetPowerPoints(
            who=self.subject.id, left={name: values[key] for key, name in self.pools.items()}
        )

"""Forms for Hold and Defend."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.commands import Command
from campaigns.games.savage.rules.wounds import HOLD
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id
from combat.savage.rules.hold import Defend, Hold, Interrupt


class DefendForm(CharacterForm):
    slug = "defend"
    game = "savage"
    title = submit = "Defend"
    makes: ClassVar[type[Command]] = Defend
    players = instant = True
    menus = ("fighter",)
    order = 3

    turn = Id(required=False)
    group = forms.BooleanField(required=False, widget=forms.HiddenInput)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        free = (
            viewer.state.in_fight(subject) and subject.up and not subject.shaken and not subject.under(HOLD)
        )
        return cls.title if viewer.referee and free else ""


class HoldForm(DefendForm):
    slug = "hold"
    title = submit = "Hold"
    makes = Hold


class InterruptForm(DefendForm):
    slug = "interrupt"
    title = submit = "Interrupt"
    makes = Interrupt
    section = "usual"

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.under(HOLD) else ""


class StepInForm(InterruptForm):
    slug = "step_in"
    title = submit = "Act now, with no roll"
    players = False

    def command(self, values: dict[str, Any]) -> Command:
        return Interrupt(who=self.subject.id, opposed=False, group=values["group"])

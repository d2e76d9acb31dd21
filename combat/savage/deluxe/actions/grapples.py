"""Forms for Deluxe's grappling."""

from typing import Any

from django import forms

from campaigns.engine.dice import RollRequest
from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips, row
from combat.savage.actions.manoeuvres.base import AT_HAND, BlowForm, RolledForm
from combat.savage.actions.manoeuvres.own import OwnForm
from combat.savage.deluxe.rules.grapples import (
    WRESTLING,
    Crush,
    Escape,
    Grapple,
    better_at_wrestling,
    held_by,
    holder_of,
    restraint,
)
from combat.savage.rules.weapons import FIGHTING, Armed


class GrappleForm(BlowForm):
    slug = "grapple"
    game = DELUXE
    title = "Grapple"
    intro = "A Fighting roll that does no damage. A hit holds the target, and a raise Shakes too."
    makes = Grapple
    order = 11

    def ways(self) -> list[Armed]:
        return [Armed(self.actor, FIGHTING, None)]

    def request(self, command: Grapple) -> RollRequest:
        return command.attempt(self.state).requests()[0]

    def layout(self) -> list[Any]:
        return [chips("target"), *self.tail(row("light", "gang_up"), "drop")]


class WrestlingForm(OwnForm, RolledForm):
    menus = AT_HAND

    trait = forms.ChoiceField(label="With", widget=forms.RadioSelect)

    def wrestle(self, rival: Savage | None) -> None:
        self.choose("trait", [(name, f"{name} {self.actor.die(name) or 'n/a'}") for name in WRESTLING])
        self.initial["trait"] = better_at_wrestling(self.actor)
        self.roll_with(
            self.actor, WRESTLING, self.their_ticks([rival] if rival else [], self.targets_for(WRESTLING))
        )

    def layout(self) -> list[Any]:
        return [chips("trait"), *self.tail()]


class EscapeForm(WrestlingForm):
    slug = "escape"
    game = DELUXE
    title = "Escape"
    intro = "A grappler resists with the better of Strength and Agility. Anything else needs a success."
    makes = Escape
    order = 4

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return restraint(actor)

    def prepare(self) -> None:
        super().prepare()
        self.wrestle(holder_of(self.state, self.actor))


class CrushForm(WrestlingForm):
    slug = "crush"
    game = DELUXE
    title = "Hurt the one held"
    intro = "Win an opposed roll, to deal Strength as damage. A raise adds a d6."
    makes = Crush
    order = 4

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return held_by(viewer.state, actor)

    def prepare(self) -> None:
        super().prepare()
        self.wrestle(held_by(self.state, self.actor))

"""Forms for those who are in a grapple."""

from typing import Any

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.wounds import GRAPPLING
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips
from combat.savage.actions.manoeuvres.base import AT_HAND, RolledForm
from combat.savage.actions.manoeuvres.own import OwnForm
from combat.savage.rules.manoeuvres.grapples import (
    WRESTLING,
    Crush,
    Escape,
    Release,
    better_at_wrestling,
    held_by,
    holder_of,
    restraint,
)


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


class ReleaseForm(CharacterForm):
    slug = "release"
    game = "savage"
    title = submit = "Release"
    makes = Release
    players = instant = True
    menus = AT_HAND
    order = 5

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.under(GRAPPLING) else ""

"""Forms for grappling, escaping and dropping prone."""

from typing import Any

from django import forms

from campaigns.engine.characters import Effect
from campaigns.engine.dice import signed
from campaigns.games.savage.rules.conditions import CANNOT_MOVE
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.swade.rules.contest_terms import GRAPPLE
from campaigns.games.savage.swade.rules.holds import holds_on
from campaigns.games.savage.swade.rules.states import IS_BOUND, IS_PRONE
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Pick, chips, row
from combat.savage.actions.manoeuvres.base import AT_HAND, AnytimeForm, AtFoeForm, RolledForm
from combat.savage.actions.manoeuvres.own import OwnForm
from combat.savage.rules.manoeuvres.grips import victims_of
from combat.savage.rules.situation import MOST_GANG_UP
from combat.savage.swade.rules.grapples import (
    ATHLETICS,
    STRUGGLES,
    Crush,
    Escape,
    Grapple,
    better_struggle,
    holder_of,
)
from combat.savage.swade.rules.states import DropProne


class GrappleForm(AtFoeForm, RolledForm):
    slug = "grapple"
    game = SWADE
    title = "Grapple"
    intro = "Both roll Athletics. A win Entangles. A raise, or a win on someone Entangled, Binds."
    makes = Grapple
    order = 11

    gang_up = Pick(
        choices={"": "Work it out", 0: "None", **{n: f"+{n}" for n in range(1, MOST_GANG_UP + 1)}},
        required=False,
    )

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not actor.switch(IS_BOUND)

    def prepare(self) -> None:
        super().prepare()
        theirs = self.their_ticks(self.foes, self.targets_for([ATHLETICS]))
        self.roll_with(self.actor, [ATHLETICS], theirs, GRAPPLE)

    def layout(self) -> list[Any]:
        return [chips("target"), *self.tail("gang_up")]


class CrushForm(AtFoeForm, RolledForm):
    slug = "crush"
    game = SWADE
    title = "Crush"
    intro = "It deals Strength as damage, with no other roll."
    makes = Crush
    menus = AT_HAND
    previewed = False
    order = 4

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return victims_of(viewer.state, actor)

    def is_open(self, target: Savage) -> object:
        return target in victims_of(self.state, self.actor)

    def prepare(self) -> None:
        super().prepare()
        self.initial["target"] = self.initial["target"] or next((each.id for each in self.targets), None)
        self.roll_with(self.actor, [], [])

    def layout(self) -> list[Any]:
        usual = self.tail()[:-1]
        extra = None if "extra_actions" in usual else Folded("Modifiers", row("extra_actions"))
        return [chips("target"), *usual, extra]


class EscapeForm(AnytimeForm, RolledForm):
    slug = "escape"
    game = SWADE
    title = "Escape"
    intro = "A success gets out of Entangled, or from Bound to Entangled. A raise gets out of Bound."
    makes = Escape
    menus = (*AT_HAND, "sheet")
    order = 4

    trait = forms.ChoiceField(label="With", widget=forms.RadioSelect)
    hold = Pick(label="From", widget=forms.RadioSelect, required=False)

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return holds_on(actor)

    def prepare(self) -> None:
        super().prepare()
        actor, self.holds = self.actor, holds_on(self.actor)
        dice = {name: f"{name} {actor.die(name) or 'unskilled'}" for name in STRUGGLES}
        self.choose(
            "trait", [(t, f"{dice[t]}, at {signed(n)}" if n else dice[t]) for t, n in STRUGGLES.items()]
        )
        self.choose("hold", [(hold.id, self._named(hold)) for hold in self.holds])
        self.initial |= {"trait": better_struggle(actor), "hold": next((h.id for h in self.holds), None)}
        holders = [holder for hold in self.holds if (holder := holder_of(self.state, hold))]
        self.roll_with(actor, STRUGGLES, self.their_ticks(holders, [*self.targets_for(STRUGGLES), GRAPPLE]))

    def _named(self, hold: Effect) -> str:
        holder = holder_of(self.state, hold)
        seen = holder and (self.viewer.referee or not holder.unseen)
        return f"{hold.name} by {holder.name}" if holder and seen else hold.name

    def layout(self) -> list[Any]:
        return [chips("hold") if self.holds[1:] else None, chips("trait"), *self.tail()]


class DropProneForm(OwnForm):
    slug = "drop_prone"
    game = SWADE
    title = submit = "Drop prone"
    makes = DropProne
    instant = True
    order = 9

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not (actor.switch(IS_PRONE) or actor.switch(CANNOT_MOVE))

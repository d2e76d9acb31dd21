"""Forms for the manoeuvres that have no target to choose."""

from typing import Any

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.conditions import condition_on
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, PRONE
from campaigns.games.savage.rules.moving import running_die
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Modified
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import AT_HAND, ManoeuvreForm
from combat.savage.rules.hold import DEFENDING, RAN, actions_taken
from combat.savage.rules.manoeuvres.footwork import FullDefense, Run, StandUp


class OwnForm(ManoeuvreForm, CharacterForm):
    """One with no target to choose."""

    turn = Id(required=False)

    def prepare(self) -> None:
        super().prepare()
        self.actor = self.state.get(Savage, self.subject.id)
        self.initial["turn"] = running_fight(self.state).turn_key


class StandUpForm(OwnForm):
    slug = "stand_up"
    title = submit = "Stand up"
    makes = StandUp
    instant = True
    menus = AT_HAND
    order = 5

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return condition_on(actor, PRONE) and not actor.switch(CANNOT_MOVE)


class RunForm(OwnForm):
    slug = "run"
    title = submit = "Run"
    makes = Run
    instant = True
    order = 8

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return super().offer(viewer, subject) and f"Run +d{running_die(subject)}"

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not (actor.under(RAN) or actor.under(DEFENDING) or actor.switch(CANNOT_MOVE))


class FullDefenseForm(OwnForm, Modified):
    slug = "full_defense"
    title = "Full Defense"
    intro = "The whole turn, without moving. Fighting at +2 stands in for Parry, if it is higher."
    makes = FullDefense
    amendable = previewed = True
    order = 9

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        busy = actor.shaken or actor.under(DEFENDING) or actor.under(RAN)
        return not (busy or actions_taken(viewer.state, actor))

    def prepare(self) -> None:
        super().prepare()
        self.extras = self.offer_ticks(self.state, self.actor, [*self.actor.roll_targets("Fighting"), ACTION])

    def layout(self) -> list[Any]:
        modifier, *ticks = self.extras
        return [*ticks, Folded("Modifiers", modifier)]

"""Forms for the manoeuvres that have no target to choose."""

from typing import Any

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.conditions import condition_on
from campaigns.games.savage.rules.conditions import CANNOT_MOVE, PRONE
from campaigns.games.savage.rules.moving import running_words
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import AT_HAND, ManoeuvreForm
from combat.savage.rules.hold import DEFENDING, RAN
from combat.savage.rules.manoeuvres.footwork import Run, StandUp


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
        return super().offer(viewer, subject) and f"Run +{running_words(subject)}"

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not (actor.under(RAN) or actor.under(DEFENDING) or actor.switch(CANNOT_MOVE))

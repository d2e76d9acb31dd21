"""The form for Full Defense."""

from typing import Any

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Modified
from combat.savage.actions.manoeuvres.own import OwnForm
from combat.savage.deluxe.rules.full_defense import FullDefense
from combat.savage.rules.hold import DEFENDING, RAN, extra_actions_due


class FullDefenseForm(OwnForm, Modified):
    slug = "full_defense"
    game = DELUXE
    title = "Full Defense"
    intro = "The whole turn, without moving. Fighting at +2 stands in for Parry, if it is higher."
    makes = FullDefense
    amendable = previewed = True
    order = 9

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        busy = actor.shaken or actor.under(DEFENDING) or actor.under(RAN)
        return not (busy or extra_actions_due(viewer.state, actor))

    def prepare(self) -> None:
        super().prepare()
        self.extras = self.offer_ticks(self.state, self.actor, [*self.actor.roll_targets("Fighting"), ACTION])

    def layout(self) -> list[Any]:
        modifier, *ticks = self.extras
        return [*ticks, Folded("Modifiers", modifier)]

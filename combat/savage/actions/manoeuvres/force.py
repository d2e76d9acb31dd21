"""The form for finishing a foe, and what both editions' forms for disarming one share."""

from typing import Any

from campaigns.engine.dice import RollRequest
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips, row
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import AtFoeForm, BlowForm
from combat.savage.rules.manoeuvres.disarms import Disarming, droppable
from combat.savage.rules.manoeuvres.finishing import Finish, helpless
from combat.savage.rules.weapons import Armed, arm


class DisarmingForm(BlowForm):
    title = "Disarm"
    order = 13

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not (actor.weapon and actor.weapon.gear.blast)

    def is_open(self, target: Savage) -> object:
        return target.up and droppable(target)

    def ways(self) -> list[Armed]:
        return [arm(self.actor)]

    def request(self, command: Disarming) -> RollRequest:
        return command.attack(self.state).attempts(self.state)[0].requests()[0]

    def layout(self) -> list[Any]:
        if arm(self.actor).melee:
            return [
                chips("target"),
                *self.tail(row("light", "gang_up", "nonlethal"), row("wild_attack", "drop")),
            ]
        return [chips("target"), chips("range"), *self.tail(row("cover", "light"), row("aim", "drop"))]


class FinishForm(AtFoeForm):
    slug = "finish"
    title = "Finishing move"
    intro = "It kills someone who is helpless, with no roll."
    submit = "Kill"
    makes = Finish
    previewed = False
    order = 30

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        others = viewer.state.many(Savage, running_fight(viewer.state).members)
        return any(
            helpless(c) and c is not actor and (viewer.referee or (c.npc and not c.unseen)) for c in others
        )

    def is_open(self, target: Savage) -> object:
        return helpless(target) and (self.viewer.referee or target.npc)

    def layout(self) -> list[Any]:
        return [chips("target")]

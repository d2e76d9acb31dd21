"""Forms for pushing, disarming and finishing a foe."""

from typing import Any

from django import forms

from campaigns.engine.dice import RollRequest
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips, row
from combat.rules.fights import running_fight
from combat.savage.actions.manoeuvres.base import AtFoeForm, BlowForm, RolledForm
from combat.savage.actions.situations import tick
from combat.savage.rules.manoeuvres.disarms import Disarm, droppable
from combat.savage.rules.manoeuvres.finishing import Finish, helpless
from combat.savage.rules.manoeuvres.pushes import Push
from combat.savage.rules.weapons import Armed, arm


class PushForm(AtFoeForm, RolledForm):
    slug = "push"
    title = "Push"
    intro = "Both roll Strength."
    makes = Push
    order = 12

    result = forms.ChoiceField(label="To", widget=forms.RadioSelect, initial="back")
    run_up = tick("After moving 3″ or more: +2")

    def prepare(self) -> None:
        super().prepare()
        results = [("back", "Push back"), ("obstacle", "Push into an obstacle"), ("prone", "Knock prone")]
        if shield := self.actor.shield:
            results.append(("bash", f"Bash with {shield.name}"))
        self.choose("result", results)
        self.roll_with(self.actor, ["Strength"], self.their_ticks(self.foes, self.targets_for(["Strength"])))

    def layout(self) -> list[Any]:
        return [chips("target"), chips("result"), "run_up", *self.tail()]


class DisarmForm(BlowForm):
    slug = "disarm"
    title = "Disarm"
    intro = "An attack on the arm, at −2. The target drops the weapon unless Strength reaches the damage."
    makes = Disarm
    order = 13

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return not (actor.weapon and actor.weapon.gear.blast)

    def is_open(self, target: Savage) -> object:
        return target.up and droppable(target)

    def ways(self) -> list[Armed]:
        return [arm(self.actor)]

    def request(self, command: Disarm) -> RollRequest:
        return command.attack.attempts(self.state)[0].requests()[0]

    def layout(self) -> list[Any]:
        if arm(self.actor).melee:
            own = row("light", "gang_up", "nonlethal"), row("wild_attack", "drop")
            return [chips("target"), *self.tail(*own)]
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

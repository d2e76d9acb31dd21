"""What the manoeuvres' forms share."""

from collections.abc import Collection
from typing import Any, ClassVar

from django import forms

from campaigns.characters.actions.sheets import CharacterForm
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.engine.ticks import Tick, ticks_on
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.rules.terms import ACTION, DAMAGE
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Modified, Number, row
from campaigns.web.forms import ActionForm
from campaigns.web.menus import Menu
from campaigns.web.ticks import TickBoxes, boxes_by_target
from combat.rules.fights import rules_of, running_fight
from combat.savage.actions.situations import Situated, flattened, roll_line, usual_situation
from combat.savage.actions.targets import CrowdedForm
from combat.savage.rules.attack_ticks import ways_to_attack
from combat.savage.rules.hold import extra_actions_due
from combat.savage.rules.weapons import Armed

Menu("manoeuvres")  # Folded away, beside his attack and when he is chosen.
AT_HAND = ("turn", "fighter")  # For what is offered only to those in need of it.
EXTRA_ACTIONS = "Extra actions, −2 each"


def may_act(viewer: Viewer, character: Savage) -> bool:
    state = viewer.state
    if not (character.up and state.in_fight(character)):
        return False
    return viewer.referee or character.id in rules_of(state).acting(running_fight(state))


class ManoeuvreForm(ActionForm):
    game = "savage"
    submit = "Roll"
    players = True
    menus: ClassVar[tuple[str, ...]] = ("manoeuvres",)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if may_act(viewer, subject) and cls.applies(viewer, subject) else ""

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return True

    def targets_for(self, traits: Collection[str]) -> list[str]:
        return [each for trait in traits for each in self.viewer.game.roll_targets(trait)]

    def their_ticks(self, rivals: list[Savage], targets: Collection[str]) -> list[Tick]:
        """Only the referee may read what is on another's sheet."""
        return [
            each.belonging_to(rival)
            for rival in (rivals if self.viewer.referee else [])
            for each in ticks_on(self.state, rival, targets)
        ]


class RolledForm(ManoeuvreForm, Modified):
    """One that is settled by a Trait roll."""

    amendable = previewed = True

    extra_actions = Number(label=EXTRA_ACTIONS, required=False)

    def roll_with(self, actor: Savage, traits: Collection[str], theirs: list[Tick], *also: str) -> None:
        self.initial["extra_actions"] = extra_actions_due(self.state, actor) or None
        ticks = ticks_on(self.state, actor, [*self.targets_for(traits), ACTION, DAMAGE, *also]) + theirs
        self.boxes = TickBoxes(self, boxes_by_target(ticks, *self.fields.keys() & {"target"}))

    def tail(self, *more: str) -> list[Any]:
        again = bool(self.initial["extra_actions"])  # So that the penalty does not apply unseen.
        return [
            self.boxes,
            "extra_actions" if again else None,
            Folded("Modifiers", *more, row(None if again else "extra_actions", "modifier", "modifier_label")),
        ]


class AnytimeForm(ManoeuvreForm, CharacterForm):
    """One that needs no fight, but waits for his turn in one."""

    turn = Id(required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        at_large = subject.up and subject.in_play and not viewer.state.in_fight(subject)
        able = viewer.controls(subject.id) and (at_large or may_act(viewer, subject))
        return cls.title if able and cls.applies(viewer, subject) else ""

    def prepare(self) -> None:
        super().prepare()
        self.actor = self.state.get(Savage, self.subject.id)
        if self.state.in_fight(self.actor):
            self.initial["turn"] = running_fight(self.state).turn_key


class AtFoeForm(ManoeuvreForm, CrowdedForm):
    def prepare(self) -> None:
        super().prepare()
        self.actor = self.state.get(Savage, self.subject.id)
        others = self.state.many(Savage, [each.id for each in self.targets])
        self.foes = [each for each in others if self.is_open(each)]
        ids = [foe.id for foe in self.foes]
        self.targets = [each for each in self.targets if each.id in ids]
        self.list_targets()
        if self.initial["target"] not in ids:
            seen = [f.id for f in self.foes if f.id not in self.allies and (self.actor.npc or not f.unseen)]
            self.initial["target"] = next(iter(seen), None)
            self.fields["target"].error_messages["required"] = "Choose a target."

    def is_open(self, target: Savage) -> object:
        return target.up


class BlowForm(AtFoeForm, Situated):
    """One that is an attack roll."""

    def prepare(self) -> None:
        super().prepare()
        self.initial |= usual_situation(self.state, self.fight, self.actor)
        self.fields["extra_actions"].label = EXTRA_ACTIONS
        self.share_ticks(self.state, self.ways(), self.foes if self.viewer.referee else [], "target")

    def ways(self) -> list[Armed]:
        return ways_to_attack(self.actor)

    def tail(self, *more: Any) -> list[Any]:
        again = bool(self.initial["extra_actions"])
        last = row(None if again else "extra_actions", "modifier", "modifier_label")
        return [
            self.boxes,
            "extra_actions" if again else None,
            Folded("Modifiers", *more, last, hotkey="m"),
        ]

    def preview(self) -> list[str]:
        """The roll as it stands, so that no modifier applies unseen."""
        try:
            values = {name: field.clean(self[name].value()) for name, field in self.fields.items()}
            return [roll_line(self.viewer, self.request(self.command(values))), *super().preview()]
        except (forms.ValidationError, Refused):
            return []

    def request(self, command: Any) -> RollRequest:
        raise NotImplementedError

    def amended(self, inputs: Json) -> Json:
        return flattened(inputs)

    def command(self, values: Json) -> Command:
        situation = self.situation_against(self.state, self.fight, self.actor, values)
        return super().command(values | {"situation": situation})

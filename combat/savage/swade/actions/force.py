"""The Adventure Edition's forms for pushing, disarming and breaking things."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.visibility.cards import labels
from campaigns.web.fields import Number, Pick, chips, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_target
from combat.savage.actions.manoeuvres.areas import EvenAtPeace
from combat.savage.actions.manoeuvres.base import AtFoeForm, BlowForm, RolledForm
from combat.savage.actions.manoeuvres.force import DisarmingForm
from combat.savage.actions.situations import tick
from combat.savage.rules.figures import figures_of
from combat.savage.rules.weapons import Armed, usual_arm
from combat.savage.swade.rules.disarms import Disarm
from combat.savage.swade.rules.objects import HARDNESS, Smash, bonds_on
from combat.savage.swade.rules.pushes import MUSCLES, Push, better_muscle


class PushForm(AtFoeForm, RolledForm):
    slug = "push"
    game = SWADE
    title = "Push"
    intro = "An opposed roll, with each one's shield. A win moves the target, who rolls Athletics or falls."
    makes = Push
    order = 12

    trait = forms.ChoiceField(label="With", widget=forms.RadioSelect)
    run_up = tick("After running 2″ or more: +2")

    def prepare(self) -> None:
        super().prepare()
        self.choose("trait", [(each, f"{each} {self.actor.die(each) or 'unskilled'}") for each in MUSCLES])
        self.initial["trait"] = better_muscle(self.actor)
        self.roll_with(self.actor, MUSCLES, self.their_ticks(self.foes, self.targets_for(MUSCLES)))

    def layout(self) -> list[Any]:
        return [chips("target"), chips("trait"), "run_up", *self.tail()]


class DisarmForm(DisarmingForm):
    slug = "disarm"
    game = SWADE
    title = "Disarm"
    intro = (
        "At the weapon, the target's Strength has to reach the damage. At the arm or the hand, "
        "a blow that Shakes or wounds calls for Strength at the same penalty."
    )
    makes = Disarm

    at = forms.ChoiceField(label="At", widget=forms.RadioSelect, initial="weapon")

    def prepare(self) -> None:
        super().prepare()
        cost = {at: signed(n) for at, n in figures_of(self.actor).called_shots.items()}
        weapon = f"The weapon {cost['sword']}, or {cost['pistol']} if small"
        self.choose("at", [("weapon", weapon), *((at, f"The {at} {cost[at]}") for at in ("arm", "hand"))])

    def layout(self) -> list[Any]:
        target, *rest = super().layout()
        return [target, chips("at"), *rest]


class SmashForm(EvenAtPeace, BlowForm):
    slug = "smash"
    game = SWADE
    title = "Break something"
    intro = "The damage does not ace, and has to reach the Hardness."
    makes = Smash
    menus = ("manoeuvres", "sheet")
    order = 25

    thing = forms.ChoiceField(
        label="What",
        choices={name: f"{name.capitalize()} {n}" for name, n in HARDNESS.items()} | {"": "Something else"},
        required=False,
        initial="light door",
    )
    hardness = Number(label="Another Hardness", required=False)
    frees = Pick(label="It is the bonds of", required=False)

    def is_open(self, target: Savage) -> object:
        return bonds_on(target)

    def ways(self) -> list[Armed]:
        return [usual_arm(self.actor)]

    def prepare(self) -> None:
        super().prepare()
        del self.fields["target"]
        own = [each for each in self.shared.offered if not each.of]  # A captive is not what is struck.
        self.boxes = TickBoxes(self, boxes_by_target(own))
        captives = labels([*([self.actor] if bonds_on(self.actor) else []), *self.foes], self.viewer)
        self.choose("frees", [("", "Nobody"), *((each.id, each.name) for each in captives)])
        self.bonds, self.submit = bool(captives), f"Attack with {usual_arm(self.actor).name}"

    def layout(self) -> list[Any]:
        first = row("thing", "hardness"), "frees" if self.bonds else None
        if usual_arm(self.actor).melee:
            return [*first, *self.tail("wild_attack")]
        return [*first, chips("range"), *self.tail(row("light", "aim"))]

    def preview(self) -> list[str]:
        return ActionForm.preview(self)

    def amended(self, inputs: Json) -> Json:
        values = super().amended(inputs)
        if what := values.get("what"):
            values["thing"] = what if what in HARDNESS else ""
            values["hardness"] = None if values["hardness"] == HARDNESS.get(what) else values["hardness"]
        return values

    def command(self, values: Json) -> Command:
        if not (hardness := values["hardness"] or HARDNESS.get(values["thing"])):
            raise Refused("Give its Hardness.", "hardness")
        thing = {"what": values["thing"] or ("bonds" if values["frees"] else "thing"), "hardness": hardness}
        return ActionForm.command(self, values | thing | {"situation": self.situation(values)})

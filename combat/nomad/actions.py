from typing import Any

from django import forms

from campaigns.engine.dice import signed
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json
from campaigns.engine.ticks import ticks_on
from campaigns.games.nomad.rules.sheet import Nomad
from campaigns.games.nomad.rules.starters import MINOR
from campaigns.web.fields import Folded, Modified, Number, advantage_field, chips, row
from campaigns.web.ticks import Box, TickBoxes, boxes_by_person
from combat.actions.lifecycle import StartFightForm
from combat.actions.roster import QuickNpcForm
from combat.actions.turns import DrawingForm, TargetedForm
from combat.nomad.rules.attack import Attack
from combat.nomad.rules.duel import STRIKING, weapon_tags
from combat.rules.fights import Opening


class AttackForm(TargetedForm, DrawingForm, Modified):
    slug = "attack"
    game = "nomad"
    title = "Attack"
    submit_key = "a"
    makes = Attack
    section = "usual"
    order = 1

    band = forms.ChoiceField(label="Range", widget=forms.RadioSelect, required=False)
    advantage = advantage_field()
    sneak = forms.BooleanField(label="A sneak attack, which cannot be parried", required=False)

    def prepare(self) -> None:
        named = self.draw()
        super().prepare()
        weapon = self.state.get(Nomad, self.subject.id).weapon
        if named and not weapon:
            raise Refused(f"{named.name} is off. Light it first.")
        self.submit = f"Attack with {weapon.name}" if weapon else "Attack unarmed"
        self.reach = weapon.gear.reach if weapon else {}
        self.choose(
            "band", [(band, band.title() + (f" {signed(n)}D" if n else "")) for band, n in self.reach.items()]
        )
        fighter = self.fight.fighters.get(self.subject.id)
        self.initial["band"] = (
            fighter.band if fighter and fighter.band in self.reach else next(iter(self.reach), "")
        )
        self.arm([weapon], "band")
        tags = weapon_tags(weapon)
        boxes = [Box(tick.id, tick.label, {}) for tick in ticks_on(self.state, self.subject, STRIKING, tags)]
        if self.viewer.referee:
            foes = self.state.many(Nomad, [target.id for target in self.targets])
            boxes += boxes_by_person(self.state, foes, "target", ["attack"], tags, "against")
        self.boxes = TickBoxes(self, boxes)

    def layout(self) -> list[Any]:
        return [
            chips("target"),
            chips("band") if self.reach else None,
            self.boxes,
            Folded("Modifiers", chips("advantage"), row("modifier", "modifier_label"), "sneak", hotkey="m"),
        ]


class StartDuelForm(StartFightForm):
    slug = "start_fight"
    game = "nomad"

    initiative = forms.ChoiceField(
        label="Order",
        choices={"roll": "Roll initiative", "listed": "As listed"},
        initial="roll",
        widget=forms.RadioSelect,
    )

    def layout(self) -> list[Any]:
        return [chips("initiative"), chips("surprised")]

    def opening(self, values: Json) -> Opening:
        listed = [character.id for character in self.fighters if not character.archived]
        return Opening(order=listed if values["initiative"] == "listed" else [])


class QuickNomadForm(QuickNpcForm):
    slug = "quick_npc"
    game = "nomad"
    bounds_from = (Nomad,)

    combat = Number(initial=1)
    physical = Number(initial=0)
    shield = forms.BooleanField(label="With a shield", required=False)

    def layout(self) -> list[Any]:
        return [
            row("name", "count"),
            row("combat", "physical", "side"),
            row("weapon", "armor"),
            "shield",
            "hidden",
        ]

    def sheet(self, values: Json) -> Json:
        return {"combat": values["combat"], "physical": values["physical"], "standing": MINOR}

    def gear(self, values: Json) -> list[Gear]:
        shield = self.catalogue.get("shield", Gear(name="Shield", kind="shield"))
        return super().gear(values) + ([shield] if values["shield"] else [])

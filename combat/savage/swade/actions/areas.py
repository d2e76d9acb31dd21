"""The Adventure Edition's forms for suppressive fire, a breath, a stomp and other area damage."""

from typing import Any, ClassVar

from django import forms

from campaigns.engine.records import Json
from campaigns.games.savage.rules.editions import SWADE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.visibility.cards import labels
from campaigns.web.fields import Dice, Pick, Picks, Text, chips, row
from combat.savage.actions.manoeuvres.areas import BlastForm, SprayForm, UnaimedForm
from combat.savage.actions.situations import priced
from combat.savage.rules.weapons import THROWING, Armed
from combat.savage.swade.rules.monsters import BodilyAttack, Breathe, Stomp, breath_of
from combat.savage.swade.rules.suppression import Suppress, repeater, rounds_for


class SuppressForm(SprayForm):
    slug = "suppress"
    game = SWADE
    title = "Suppressive fire"
    intro = "One roll, less each target's cover. A success Distracts, and a raise hits as well."
    makes = Suppress
    order = 21
    cover_adds_to = ""

    rate = Pick(label="Rate of Fire, and most hits", widget=forms.RadioSelect, required=False)
    preferred = Picks(label="To hit first, if not all can be", required=False)

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return repeater(actor)

    def prepare(self) -> None:
        super().prepare()
        self.fields["targets"].label = "Under the medium template"
        self.choose("preferred", [(each.id, each.name) for each in labels(self.foes, self.viewer)])
        weapon = self.actor.weapon
        rates = range(1, 1 + (weapon.gear.rate_of_fire if weapon else 1))
        self.choose("rate", [(rate, f"{rate} ({rounds_for(rate)} rounds)") for rate in rates])
        counted = weapon and weapon.gear.shots and weapon
        loaded = [rate for rate in rates if not counted or rounds_for(rate) <= counted.shots_left]
        self.initial["rate"] = max(loaded, default=1)

    def layout(self) -> list[Any]:
        cover = row("cover", "light"), chips("covered")
        rest = self.tail(*cover, chips("preferred"), row("aim", "bipod", "unstable"))
        return [chips("targets"), chips("range"), chips("rate"), *rest]


class BodilyForm(BlastForm):
    makes: ClassVar[type[BodilyAttack]]
    menus = ("turn", "fighter", "sheet")
    section = "usual"
    order = 1

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return actor.switch(cls.makes.ability)

    def ways(self) -> list[Armed]:
        return [Armed(self.actor, THROWING, None)]

    def prepare(self) -> None:
        super().prepare()
        self.fields["targets"].label, self.initial["evadable"] = "Who is in its way", True

    def layout(self) -> list[Any]:
        typed = row("damage", "cause") if "damage" in self.fields else None
        rest = self.tail(row("obstacle", "light"), chips("covered"), "drop")
        return [chips("targets"), typed, "evadable", *rest]


class BreatheForm(BodilyForm):
    slug = "breathe"
    game = SWADE
    title = submit = "Breathe"
    intro = "An Athletics roll, at a cone."
    makes = Breathe

    damage = Dice()
    cause = Text(label="Of")

    def prepare(self) -> None:
        super().prepare()
        if self.viewer.referee:
            self.initial["damage"], self.initial["cause"] = breath_of(self.actor)
        else:
            del self.fields["damage"], self.fields["cause"]

    def amended(self, inputs: Json) -> Json:
        """A player's breath leaves these to the sheet."""
        return {
            name: v for name, v in super().amended(inputs).items() if v or name not in ("damage", "cause")
        }


class StompForm(BodilyForm):
    slug = "stomp"
    game = SWADE
    title = submit = "Stomp"
    intro = "An Athletics roll, at an area. The damage is Strength."
    makes = Stomp


class AreaDamageForm(UnaimedForm):
    slug = "area_damage"
    game = SWADE
    title = "Other area damage"
    intro = "There is no attack roll. Damage is rolled for each, where the Armor is weakest."

    what = Text(label="What it is", help_text="Name its element, for any Weakness: Burst of fire.")
    damage = Dice(initial="2d6")
    obstacle = priced(label="Cover, as Armor")

    def prepare(self) -> None:
        super().prepare()
        self.price("obstacle", self.figures.obstacles)

"""Deluxe's forms for suppressive fire, and for area damage with no attack roll."""

from typing import Any

from campaigns.games.savage.rules.editions import DELUXE
from campaigns.games.savage.rules.sheet import Savage
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips, row
from combat.savage.actions.manoeuvres.areas import SprayForm, UnaimedForm
from combat.savage.deluxe.rules.suppression import BURSTS, Suppress, automatic_weapon


class SuppressForm(SprayForm):
    slug = "suppress"
    game = DELUXE
    title = "Suppressive fire"
    makes = Suppress
    order = 21
    cover_adds_to = "Spirit"

    @classmethod
    def applies(cls, viewer: Viewer, actor: Savage) -> object:
        return automatic_weapon(actor)

    def prepare(self) -> None:
        super().prepare()
        self.fields["targets"].label = "Under the medium template"
        self.add_ticks(self.their_ticks(self.foes, self.targets_for(["Spirit"])))
        if weapon := self.actor.weapon:
            self.intro = (
                f"It uses {BURSTS * weapon.gear.rate_of_fire} shots. On a success each of them rolls Spirit "
                "or is Shaken, and a 1 on that die is a hit."
            )

    def layout(self) -> list[Any]:
        rest = self.tail(row("cover", "light"), chips("covered"), row("braced", "unstable"))
        return [chips("targets"), chips("range"), *rest]


class AreaDamageForm(UnaimedForm):
    slug = "area_damage"
    game = DELUXE
    title = "Breath or other area damage"
    intro = "There is no attack roll. Damage is rolled for each, and only sealed Armor counts."

from typing import Any

from django import forms

from campaigns.web.fields import chips
from combat.actions.lifecycle import FightForm
from combat.savage.actions.situations import Priced, priced
from combat.savage.rules.fights import savage_fight
from combat.savage.rules.light import SetLight


class SetLightForm(FightForm, Priced):
    slug = "set_light"
    game = "savage"
    title = "Change the light"
    intro = "Every attack in this fight starts with this penalty, and can still change it."
    makes = SetLight
    menus = ("fight_admin",)
    order = 30

    light = priced(label="Poor light", widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.initial["light"] = savage_fight(self.fight).light

    def layout(self) -> list[Any]:
        return [chips("light")]

from dataclasses import dataclass
from typing import Any

from crispy_forms.layout import HTML
from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.actions.sheets import CharacterForm
from campaigns.characters.rules.inventory import MOST, item_of
from campaigns.characters.rules.state import Item
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.equipment.rules import Gear
from campaigns.equipment.selectors import catalogue
from campaigns.log.services import Outcome
from campaigns.loot.actions.moves import OwnerForm
from campaigns.loot.rules.money import cents, written
from campaigns.loot.rules.moves import stash_of, sum_of_money
from campaigns.loot.rules.trade import Buy, Sell
from campaigns.people.viewer import Viewer
from campaigns.web.fields import Folded, Id, Money, Number, Text, row

MOST_WARES = 8


@dataclass
class Ware:
    gear: Gear
    figures: str


class BuyForm(CharacterForm):
    """Each row that the search finds has a button, which sends the form with that row's name."""

    slug = "buy"
    title = "Buy"
    submit = ""
    players = True
    menus = ("inventory",)
    order = 10

    to_sheet = Id(required=False)  # Set where the form is a page of its own.
    words = Text(label="Search the equipment tables", required=False)
    quantity = Number(1, MOST, initial=1)
    price = Money(label="Price of each", required=False, help_text="Blank for the table's price.")
    from_stash = forms.BooleanField(label="The stash pays", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) else ""

    def prepare(self) -> None:
        super().prepare()
        self.catalogue = catalogue(self.viewer.campaign)
        self.stash = 0 if self.subject.npc else cents(stash_of(self.state).money)
        self.intro = f"{self.subject.name} has {sum_of_money(self.state, cents(self.subject.money))}"
        self.intro += f", and the stash has {written(self.stash)}." if self.stash else "."
        typed = " ".join(str(self.given.get("words", "")).casefold().split())
        found = [
            gear
            for name, gear in sorted(self.catalogue.items(), key=lambda row: not row[0].startswith(typed))
            if all(word in f"{name} {gear.kind}" for word in typed.split())
        ]
        self.wares = [Ware(g, self.viewer.game.describe(Item(id=0, gear=g))) for g in found[:MOST_WARES]]
        self.more = len(found) - len(self.wares)
        self.fields["words"].widget.attrs |= {
            "hx-get": self.url("wares", self.subject.id),
            "hx-trigger": "input delay:120ms",
            "hx-target": "#wares",
            "hx-sync": "this:replace",
        }

    def layout(self) -> list[Any]:
        return [
            row("words", "quantity"),
            *["from_stash"] * bool(self.stash or "from_stash" in self.errors),
            *[Folded("Another price", "price")] * self.viewer.referee,
            HTML('{% include "campaigns/loot/_wares.html" %}'),
        ]

    def command(self, values: Json) -> Command:
        gear = self.catalogue.get(str(self.given.get("ware", "")).casefold())
        if gear is None:
            raise Refused("Choose something that is in the equipment tables.", "words")
        terms = {name: values[name] for name in ("quantity", "price", "from_stash")}
        return Buy(who=self.subject.id, gear=gear, **terms)

    def then(self, outcome: Outcome) -> str | None:
        return self.url("sheet", self.subject.id) if self.cleaned_data["to_sheet"] else None

    def refused(self, refusal: Refused) -> None:
        # A player's form shows no price to put the message beside.
        super().refused(refusal if self.viewer.referee else Refused(refusal.message))


class SellForm(OwnerForm):
    slug = "sell"
    title = submit = "Sell"

    item = Id()
    quantity = Number(1, MOST)
    price = Money(label="Price of each")

    def prepare(self) -> None:
        super().prepare()
        self.thing = thing = item_of(self.holder, self.number("item") or 0)
        self.title = f"Sell {thing.name}"
        cost = cents(thing.gear.cost or 0)
        self.intro = f"It costs {written(cost)} new." if cost else "The tables give it no price."
        self.initial |= {"quantity": thing.quantity, "price": cost // 2 / 100}

    def layout(self) -> list[Any]:
        return [row("price", "quantity")]

    def command(self, values: Json) -> Command:
        return Sell(
            source=self.source, item=self.thing.id, quantity=values["quantity"], price=values["price"]
        )

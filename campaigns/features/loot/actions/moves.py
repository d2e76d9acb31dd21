"""Forms that hand things over, use the stash and loot the fallen."""

from typing import Any

from django import forms

from campaigns.characters.actions.play import playable
from campaigns.characters.rules.inventory import item_of
from campaigns.characters.rules.money import Owner, cents, stash_of, sum_of_money, written
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.records import Json
from campaigns.features.loot.rules.moves import (
    STASH,
    Hand,
    Haul,
    Loot,
    ShareOut,
    described,
    loose,
    within_reach,
)
from campaigns.features.loot.rules.trade import Spend
from campaigns.store.names import names_on
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Money, Number, Pick, Picks, Text, chips, row
from campaigns.web.forms import ActionForm

# Destinations that are not owners, and a body's money among its items.
SPEND, SHARE, PURSE = -1, -2, 0


class OwnerForm(ActionForm):
    """An action on what a character has or, with none named, on what the stash has."""

    who = Id(required=False)

    def prepare(self) -> None:
        self.holder: Owner = self.character() if self.given.get("who") else stash_of(self.state)
        self.source = self.holder.id if isinstance(self.holder, Character) else STASH


class HandingForm(OwnerForm):
    players = True

    to = Pick(widget=forms.RadioSelect, required=False)
    npc = Pick(label="To an NPC instead", widget=forms.RadioSelect, required=False)

    def prepare(self) -> None:
        super().prepare()
        viewer = self.viewer
        near = [c for c in within_reach(self.state) if c.id != self.source]
        if self.source == STASH and not viewer.referee:
            near = [character for character in near if character.id in viewer.characters]
            if not near:
                raise Refused("You need a character of your own to use the stash.")
        places = [(character.id, character.name) for character in near]
        if self.source != STASH:
            places.append((STASH, "The stash"))
        self.choose("to", places + self.other_places())
        self.initial["to"] = STASH if self.source != STASH else places[0][0] if places else None
        self.npcs = names_on(viewer.campaign, "npc", but=[self.source]) if viewer.referee else []
        self.choose("npc", [("", "Nobody"), *self.npcs])

    def other_places(self) -> list[tuple[int, str]]:
        return []

    def places(self) -> list[Any]:
        return [chips("to"), *([Folded("Someone else", chips("npc"))] if self.npcs else [])]

    def destination(self, values: Json) -> int:
        to: int | None = values["npc"] or values["to"]
        if to is None:
            raise Refused("Choose who gets it.", "to")
        return to


class HandItemForm(HandingForm):
    slug = "hand_item"
    title = "Give"
    submit = "Hand it over"
    bounds_from = (Hand,)

    item = Id()
    quantity = Number(required=False)

    def prepare(self) -> None:
        super().prepare()
        self.thing = item_of(self.holder, self.number("item") or 0)
        self.title = f"{self.holder.name}: {described(self.thing)}"
        self.initial["quantity"] = self.thing.quantity

    def layout(self) -> list[Any]:
        return [
            *self.places(),
            "quantity" if self.thing.quantity > 1 or "quantity" in self.errors else None,
        ]

    def command(self, values: Json) -> Command:
        quantity = values["quantity"] or 1
        return Hand(source=self.source, to=self.destination(values), item=self.thing.id, quantity=quantity)


class HandMoneyForm(HandingForm):
    slug = "hand_money"
    title = submit = "Pay"
    bounds_from = (Spend,)
    menus = ("inventory",)
    order = 20

    money = Money(label="Amount")
    reason = Text(label="Spent on", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.money else ""

    def prepare(self) -> None:
        super().prepare()
        self.intro = f"{self.holder.name} has {sum_of_money(self.state, cents(self.holder.money))}."
        if self.source == STASH:
            self.title, self.submit = "Money from the stash", "Take it"
        else:
            self.initial["to"] = SPEND

    def other_places(self) -> list[tuple[int, str]]:
        if self.source != STASH:
            return [(SPEND, "Nobody: spend it")]
        return (
            [(SHARE, "The party, in equal shares"), (SPEND, "Nobody: spend it")]
            if self.viewer.referee
            else []
        )

    def layout(self) -> list[Any]:
        return [row("money", "reason" if self.other_places() else None), *self.places()]

    def command(self, values: Json) -> Command:
        to, money = self.destination(values), values["money"]
        if to == SPEND:
            return Spend(source=self.source, money=money, reason=values["reason"])
        return ShareOut(money=money) if to == SHARE else Hand(source=self.source, to=to, money=money)


def has_loot(character: Character) -> bool:
    return character.role != "library" and bool(loose(character) or character.money)


class LootForm(ActionForm):
    """One body, or a fight's NPCs. All that the fallen have is ticked."""

    slug = "loot"
    title = "Loot"
    submit = "Take it"
    menus = ("aftermath", "sheet", "fighter")
    section = "sheet"
    order = 45

    who = Id(required=False)
    encounter = Id(required=False)
    to = Pick(widget=forms.RadioSelect, initial=STASH)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        if isinstance(subject, Encounter):
            return "Loot the fallen" if cls._bodies(viewer, subject) else ""
        return cls.title if has_loot(subject) and (subject.npc or not subject.up) else ""

    @staticmethod
    def _bodies(viewer: Viewer, fight: Encounter) -> list[Character]:
        fighters = viewer.state.many(Character, fight.members)
        return [c for c in fighters if has_loot(c) and (c.npc or c.state == "dead")]

    def prepare(self) -> None:
        fight = self.find_encounter(Encounter) if self.given.get("encounter") else None
        self.bodies = self._bodies(self.viewer, fight) if fight else [self.character()]
        self.bodies = [body for body in self.bodies if has_loot(body)]
        if not self.bodies:
            raise Stale("There is nothing left to take.")
        for body in self.bodies:
            things = {item.id: described(item) for item in loose(body)}
            if body.money:
                things[PURSE] = f"{self.viewer.game.money}: {written(cents(body.money))}"
            label = f"{body.name} ({'still up' if body.up else body.state})"
            self.fields[f"body{body.id}"] = Picks(label=label, choices=things, required=False)
            self.initial[f"body{body.id}"] = list(things) if not fight or (body.npc and not body.up) else []
        takers = [(c.id, c.name) for c in self.state.living_party() if c not in self.bodies]
        self.choose("to", [(STASH, "The stash"), *takers])

    def layout(self) -> list[Any]:
        return [chips("to"), *(chips(f"body{body.id}") for body in self.bodies)]

    def command(self, values: Json) -> Command:
        hauls = [
            Haul(body=body.id, items=[id for id in ticked if id != PURSE], money=PURSE in ticked)
            for body in self.bodies
            if (ticked := values[f"body{body.id}"])
        ]
        return Loot(hauls=hauls, to=values["to"], encounter=values["encounter"])

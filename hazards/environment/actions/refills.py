"""Forms for refilling and sharing air."""

from typing import Any

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.gametime import span
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Pick, Picks, chips
from hazards.environment.actions.suits import SuitForm
from hazards.environment.rules.protection import air_left, air_supplies
from hazards.environment.rules.refills import RefillAir, ShareAir, air_stores, spare_air


class AirForm(SuitForm):
    def with_air(self, character: Character) -> tuple[int, str]:
        """The air of another's character is not a player's to read."""
        air = f" ({span(air_left(character))})" if self.viewer.controls(character.id) else ""
        return character.id, character.name + air


class RefillAirForm(AirForm):
    slug = "refill_air"
    title = "Refill air"
    submit = "Refill"
    makes = RefillAir
    menus = ("hazards",)
    order = 12

    targets = Picks(label="Whose")
    source = Pick(label="From", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if viewer.referee and any(map(air_stores, viewer.state.living_party())) else ""

    def prepare(self) -> None:
        viewer, nearby = self.viewer, self.nearby()
        who = self.character().id if self.number("who") else None
        wearers = [c for c in nearby if air_stores(c) and (viewer.referee or not c.npc)]
        if not viewer.referee:  # Whether another's suit has room is not his to know beforehand.
            wearers = [c for c in nearby if not c.npc and air_supplies(c)]
        tanks = [
            (
                each.id,
                f"{each.name}'s spare air ({span(sum(i.air_left * i.quantity for i in spare_air(each)))})",
            )
            for each in nearby
            if viewer.controls(each.id) and spare_air(each)
        ]
        sources = [("", "A ship or a base"), *tanks] if viewer.referee else tanks
        self.choose("targets", map(self.with_air, wearers))
        self.choose("source", sources)
        self.fields["source"].required = not viewer.referee
        own = who if who in dict(tanks) else next((id for id, _ in sources), None)
        self.initial |= {"source": own, "targets": [who] if who else [c.id for c in wearers if not c.npc]}
        if not sources:
            self.intro = "You carry no spare air. The referee can refill a suit at a ship or a base."

    def layout(self) -> list[Any]:
        return [chips("targets"), chips("source")]

    def command(self, values: Json) -> Command:
        return RefillAir(targets=values["targets"], who=values["source"])


class TopUpForm(AirForm):
    slug = "top_up_air"
    title = "Use spare air"
    instant = True

    who = Id()

    def prepare(self) -> None:
        self.character()

    def command(self, values: Json) -> Command:
        return RefillAir(targets=[values["who"]], who=values["who"])


class ShareAirForm(AirForm):
    slug = "share_air"
    title = "Share air"
    submit = "Share"
    intro = "Everyone ends with the same, as far as each suit holds it."
    makes = ShareAir

    who = Id()
    targets = Picks(label="With")

    def prepare(self) -> None:
        sharer = self.character()
        others = [
            each
            for each in self.nearby()
            if each.id != sharer.id and air_supplies(each) and (self.viewer.referee or not each.npc)
        ]
        self.title = f"Share air: {self.with_air(sharer)[1]}"
        self.choose("targets", map(self.with_air, others))
        self.initial["targets"] = [each.id for each in others] if len(others) == 1 else []
        if not others:
            self.intro = "Nobody else is wearing anything that holds air."

    def layout(self) -> list[Any]:
        return [chips("targets")]

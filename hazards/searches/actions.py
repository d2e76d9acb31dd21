"""Forms for a search and what follows it."""

from collections.abc import Callable
from typing import Any, ClassVar

from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.engine.state import State
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Number, Pick, Picks, chips, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_person, boxes_by_trait
from hazards.core.actions.forms import InSceneForm, alive
from hazards.searches.rules.searches import (
    Confiscate,
    GiveBack,
    GiveItemBack,
    MakeSearch,
    RevealSearch,
    can_confiscate,
    can_give_back,
)
from hazards.searches.rules.state import Finding, Search


class SearchForm(InSceneForm):
    slug = "search"
    title = submit = "Search"
    intro = "One roll for each person, against everything that they carry. The result is your secret."
    makes = MakeSearch
    amendable = previewed = True
    menus = ("hazards", "hazard_scene", "sheet", "fighter")
    section = "hazards"
    order = 61

    searcher = Pick()
    targets = Picks(label="Who is searched")
    hiding = Picks(label="Who is hiding things on purpose", required=False)
    trait = forms.ChoiceField(label="The searcher rolls", required=False)
    modifier = Number(required=False)
    ticks = Picks(label="Applies this time", required=False)
    elsewhere = forms.BooleanField(required=False, widget=forms.HiddenInput)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        if isinstance(subject, Character):
            return f"Search {subject.name}" if subject.in_play else ""
        return cls.title if alive(subject) else ""

    def prepare(self) -> None:
        game, everyone = self.viewer.game, self.everyone(self.find_scene(), dead=True)
        party = [character.id for character in everyone if not character.npc]
        searched = [self.number("who")] if self.number("who") else party
        searchers = sorted((c for c in everyone if c.up), key=lambda c: (c.id in searched, not c.npc))
        self.offer_people("searcher", searchers)
        self.offer_people("targets", everyone)
        self.offer_people("hiding", everyone)
        self.choose("trait", {trait: trait for trait in (game.search_skill, *game.traits)}.items())
        boxes = [
            box.belonging_to(searcher, "searcher")
            for searcher in searchers
            for box in boxes_by_trait(self.state, searcher, game.traits)
        ]
        hiding = boxes_by_person(self.state, everyone, "hiding", game.roll_targets(game.hide_skill))
        self.boxes = TickBoxes(self, boxes + hiding)
        self.initial |= {"searcher": searchers[0].id if searchers else None, "trait": game.search_skill}
        self.initial["targets"] = [id for id in searched if not searchers or id != searchers[0].id]
        # From a sheet or a fight, whose pages do not list searches.
        self.initial["elsewhere"] = "who" in self.given and not self.amends and not self.state.fight
        if not any(character.npc for character in searchers):
            self.fields[
                "searcher"
            ].help_text = "For a guard, first create an NPC or copy one from the library."

    def amended(self, inputs: Json) -> Json:
        return inputs | {"searcher": inputs["who"]} if inputs else {}

    def layout(self) -> list[Any]:
        return [
            "searcher",
            chips("targets"),
            chips("hiding"),
            self.boxes,
            Folded("The roll", row("trait", "modifier")),
        ]

    def command(self, values: Json) -> Command:
        return super().command(values | {"who": values["searcher"]})

    def success_url(self, outcome: Outcome) -> str | None:
        return self.url("searches") if self.cleaned_data["elsewhere"] else None


class RevealSearchForm(ActionForm):
    slug = "reveal_search"
    title = submit = "Reveal"
    makes = RevealSearch
    instant = True

    search = Id()


class FoundItemsForm(ActionForm):
    applies: ClassVar[Callable[[State, Finding], bool]]

    search = Id()
    items = Picks()

    def prepare(self) -> None:
        search = self.state.get(Search, self.number("search"))
        findings = [finding for finding in search.findings if type(self).applies(self.state, finding)]
        names = {carrier.id: carrier.name for carrier in self.state.many(Character, search.carriers)}
        self.choose(
            "items", [(finding.item, f"{names[finding.carrier]}: {finding.name}") for finding in findings]
        )
        self.initial["items"] = [finding.item for finding in findings if self.ticked(finding)]

    def ticked(self, finding: Finding) -> bool:
        return True

    def layout(self) -> list[Any]:
        return [chips("items")]


class ConfiscateForm(FoundItemsForm):
    slug = "confiscate"
    title = submit = "Confiscate"
    intro = "This also reveals the search. Weapons are ticked to begin with."
    makes = Confiscate
    applies = can_confiscate

    def ticked(self, finding: Finding) -> bool:
        return self.state.get(Character, finding.carrier).items[finding.item].gear.kind == "weapon"


class GiveBackForm(FoundItemsForm):
    slug = "give_back"
    title = submit = "Give back"
    makes = GiveBack
    applies = can_give_back


class GiveItemBackForm(ActionForm):
    slug = "give_item_back"
    title = submit = "Give back"
    makes = GiveItemBack
    instant = True

    who = Id()
    item = Id()

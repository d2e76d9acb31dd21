"""Paste a stat block, correct what was read, and save it as a library NPC."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from crispy_forms.layout import HTML
from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from campaigns.engine.records import Json
from campaigns.equipment.selectors import catalogue
from campaigns.games.savage.actions.sheets import ATTRIBUTE_FIELDS, Build, Figure
from campaigns.games.savage.fields import Entries
from campaigns.games.savage.rules.blocks import (
    ImportNpc,
    cautions,
    gear_line,
    listed_gear,
    read_gear_line,
    values_of,
)
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.amounts import is_money
from campaigns.games.savage.statblocks.block import Carried, StatBlock
from campaigns.games.savage.statblocks.reader import read_statblock
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Money, Number, Prose, chips, row
from campaigns.web.forms import ActionForm

RANKS = {"wild card": "A Wild Card", "extra": "An Extra"}


class PasteForm(Build, ActionForm):
    """Sent with only the text, it comes back filled in from that text. Sent again, it saves."""

    slug = "paste_stat_block"
    game = "savage"
    title = "Paste a stat block"
    submit = "Read it"
    bounds_from = (Savage, ImportNpc)
    intro = "From a PDF, a web page or another sheet. You can correct what is read before anything is saved."
    wide = True
    menus = ("characters",)
    order = 80

    text = Prose(12, label="Stat block", required=True)
    rank = forms.ChoiceField(
        label="Wild Card or Extra?",
        choices=RANKS,
        widget=forms.RadioSelect,
        error_messages={"required": "The stat block does not say. Choose one."},
    )
    parry = Number(required=False, help_text="Blank to work it out.")
    toughness = Number(required=False, help_text="With its Armor.")
    armor = Figure()
    gear = Entries(3, help_text="One item a line, such as 2× Knife (Str+d4). The first weapon goes in hand.")
    money = Money(required=False)

    def __init__(self, viewer: Viewer, given: Mapping[str, Any], *, bound: bool = False) -> None:
        self.viewer, self.fault = viewer, ""
        self.block: StatBlock | None = None
        if bound and given.get("text"):
            try:
                self.block = read_statblock(given["text"].replace("\r\n", "\n"), self.catalogue)
            except Refused as refusal:
                self.fault = refusal.message
        super().__init__(viewer, given, bound=bound and (self.block is None or "name" in given))

    @cached_property
    def catalogue(self) -> dict[str, Gear]:
        return catalogue(self.viewer.campaign)

    def prepare(self) -> None:
        if (block := self.block) is None:
            self.fields = {name: self.fields[name] for name in ("key", "text")}
            return
        self.title, self.submit, self.intro = "Check what was read", "Save to the library", ""
        self.fields["text"].widget = forms.HiddenInput()
        self.fields[
            "special_abilities"
        ].help_text = "One a line. They are text: an attack needs its line in Gear."
        self.cautions = cautions(block, self.catalogue)
        self.initial |= values_of(block) | {
            "rank": {True: "wild card", False: "extra", None: ""}[block.wild_card],
            "parry": block.parry,
            "toughness": block.toughness,
            "armor": block.armor,
            "gear": [gear_line(carried, self.catalogue) for carried in block.gear],
        }

    def layout(self) -> list[Any]:
        if self.block is None:
            return ["text"]
        return [
            HTML('{% include "campaigns/games/savage/_unread.html" %}'),
            row("name", chips("rank")),
            row(*ATTRIBUTE_FIELDS),
            "skills",
            row("base_pace", "parry", "toughness", "armor", "money"),
            row("edges", "hindrances"),
            "gear",
            "special_abilities",
            Folded(
                "More",
                row("race", "charisma", "bennies_a_night"),
                "mechanoid",
                "animal_smarts",
                "description",
            ),
        ]

    def clean_text(self) -> str:
        if self.fault:
            raise forms.ValidationError(self.fault)
        return str(self.cleaned_data["text"])

    def clean_gear(self) -> list[Carried]:
        gear = []
        for line in self.cleaned_data["gear"]:
            if is_money(line):
                raise forms.ValidationError(f"{line[:40]}: Put this in the Money box.")
            try:
                gear.append(read_gear_line(line, self.catalogue))
            except Refused as refusal:
                raise forms.ValidationError(f"{line[:40]}: {refusal.message}") from None
        return gear

    def command(self, values: Json) -> Command:
        if self.block is None:
            raise Refused("Paste a stat block first.", "text")
        return ImportNpc(
            values={name: values[name] for name in Build.base_fields}
            | {"wild_card": values["rank"] == "wild card", "money": values["money"] or 0.0},
            gear=values["gear"],
            listed=listed_gear(values["gear"], self.catalogue),
            parry=values["parry"],
            toughness=values["toughness"],
            armor=values["armor"],
        )

    def preview(self) -> list[str]:
        return []

    def success_url(self, outcome: Outcome) -> str:
        return self.url("sheet", outcome.added[0].id)

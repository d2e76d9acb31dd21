"""The part of a form that shows what was read of one stat block, for its author to correct."""

from collections.abc import Collection, Mapping
from copy import deepcopy
from typing import Any

from crispy_forms.layout import Div, LayoutObject
from django import forms
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html_join

from campaigns.characters.rules.inventory import MOST
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.errors import Refused
from campaigns.games.savage.actions.sheets import ATTRIBUTE_FIELDS, Build, Figure
from campaigns.games.savage.fields import Entries
from campaigns.games.savage.rules.blocks import BLOCK_RULES, Received, gear_line, read_gear_line, values_of
from campaigns.games.savage.rules.doubts import review
from campaigns.games.savage.rules.pasting import ImportNpc, listed_gear
from campaigns.games.savage.statblocks.amounts import is_money
from campaigns.games.savage.statblocks.block import Carried, StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.web.fields import Folded, Money, Number, chips, row
from campaigns.web.forms import ActionForm

_RANKS = {"wild card": "A Wild Card", "extra": "An Extra"}
_MOST_ROWS = 8
_OF_ONE_EDITION = ("charisma", "experience", "advances")


class BlockFields(Build):
    rank = forms.ChoiceField(
        label="Wild Card or Extra?",
        choices=_RANKS,
        widget=forms.RadioSelect,
        error_messages={"required": "The stat block does not say. Choose one."},
    )
    parry = Number(required=False, help_text="Blank to work it out.")
    toughness = Number(required=False, help_text="With its Armor.")
    armor = Figure()
    charisma = Figure()
    experience = Figure()
    advances = Figure(low=0, high=999)
    special_abilities = Entries(help_text="One a line. An attack needs its line in Gear too.")
    gear = Entries(
        3,
        help_text="One a line, as in 2× Knife (Str+d4). The strongest goes in hand, or one marked (In hand).",
    )
    money = Money(required=False)


class Notes(LayoutObject):  # type: ignore[misc]
    """What a block's fields do not show."""

    def __init__(self, part: "Corrections") -> None:
        self.part, self.fields = part, list[Any]()

    def render(self, form: Any, context: Context, **options: Any) -> str:
        return render_to_string("campaigns/games/savage/_unread.html", {"part": self.part})


class Corrections:
    """Its fields are the form's. Those of the second block are `name-2`, and so on."""

    makes = ImportNpc
    from_text = True

    def __init__(self, form: ActionForm, block: StatBlock, at: int, catalogue: Catalogue) -> None:
        self.game, table = form.state.game, form.state.ability_table(form.viewer.referee)
        self.received, self.own_fields = self.receive(block, table), BLOCK_RULES.for_game(self.game).fields
        self.form, self.block, self.catalogue = form, self.received.block, catalogue
        self.suffix = f"-{at + 1}" if at else ""
        self.doubts, self.not_automated = review(self.block, self.known_gear(), self.game, table)
        self.names: dict[str, str] = {}  # Each field's name in the form.
        self.doubtful: list[str] = []  # The labels of those that have a doubt.

    def receive(self, block: StatBlock, table: AbilityTable) -> Received:
        return BLOCK_RULES.for_game(self.game).receive(block, table)

    def known_gear(self) -> Collection[str]:
        return self.catalogue

    def add_fields(self, blank: Mapping[str, forms.Field], usual_rank: str, *, one_of_several: bool) -> None:
        block, fields = self.block, deepcopy(dict(blank))
        for name in set(_OF_ONE_EDITION) - set(self.own_fields):
            del fields[name]
        initial: dict[str, Any] = values_of(block, self.game) | {
            "rank": {True: "wild card", False: "extra", None: usual_rank}[block.wild_card],
            "parry": block.parry,
            "toughness": block.toughness,
            "armor": block.armor,
            "gear": [gear_line(carried, self.catalogue) for carried in block.gear],
            "kept": True,
        }
        if one_of_several:
            fields["kept"] = forms.BooleanField(label="Save this one", required=False)
        for name in ("gear", "special_abilities"):
            fields[name].widget.attrs["rows"] = max(2, min(_MOST_ROWS, len(initial[name])))
        for name, field in fields.items():
            self.names[name] = name + self.suffix
            field.label = field.label or name.replace("_", " ").capitalize()
            if doubts := [(doubt.text,) for doubt in self.doubts if doubt.field == name]:
                # A help text is not escaped when it is shown.
                field.help_text = format_html_join(
                    "", '<span class="doubt"><b>Doubtful:</b> {}</span>', doubts
                )
                field.widget.attrs["class"] = "doubtful"
                self.doubtful.append(str(field.label))
            self.form.fields[self.names[name]] = field
            if name in initial:
                self.form.initial[self.names[name]] = initial[name]

    def layout(self) -> Div:
        def line(*names: str) -> Div:
            return row(*(self.names[name] for name in names))

        # These are folded away unless they matter.
        rare = [
            (line("powers", "power_points"), bool(self.block.powers or self.block.power_points)),
            (line("description"), any(doubt.field == "description" for doubt in self.doubts)),
        ]
        more = ("race", "bennies_a_night", *self.own_fields)
        top = row(self.names["name"], chips(self.names["rank"]))
        rest = [
            line(*ATTRIBUTE_FIELDS),
            line("skills"),
            line("base_pace", "parry", "toughness", "armor", "money"),
            line("edges", "hindrances"),
            line("gear"),
            line("special_abilities"),
            *(fields for fields, matters in rare if matters),
            Folded(
                "More",
                line(*more),
                line("mechanoid", "animal_smarts"),
                *(fields for fields, matters in rare if not matters),
                opened=any(doubt.field in more for doubt in self.doubts),
            ),
        ]
        if "kept" not in self.names:
            return Div(Notes(self), top, *rest)
        sheet = Folded("Its sheet", *rest, opened=any(doubt.field != "name" for doubt in self.doubts))
        return Div(top, Notes(self), sheet, self.names["kept"], css_class="pasted")

    @property
    def kept(self) -> bool:
        return "kept" not in self.names or bool(self.form.cleaned_data.get(self.names["kept"]))

    def clean(self) -> None:
        """Read the lines of gear. Nothing is asked of a block that is not to be saved."""
        form, name = self.form, self.names["gear"]
        if not self.kept:
            for each in self.names.values():
                form.errors.pop(each, None)
            return
        try:
            form.cleaned_data[name] = list(map(self._carried, form.cleaned_data.get(name, [])))
        except forms.ValidationError as error:
            form.add_error(name, error)

    def _carried(self, line: str) -> Carried:
        try:
            if is_money(line):
                raise Refused("Put this in the Money box.")
            if (carried := read_gear_line(line, self.catalogue)).quantity > MOST:
                raise Refused(f"Nobody can carry more than {MOST:,}.")
            return carried
        except Refused as refusal:
            raise forms.ValidationError(f"{line[:40]}: {refusal.message}") from None

    def command(self, role: str) -> ImportNpc:
        values = {name: self.form.cleaned_data[own] for name, own in self.names.items()}
        sheet = {name: values[name] for name in (*Build.base_fields, *self.own_fields) if name in values}
        if lacks := [name for name in self.block.lacks if name not in values["skills"]]:
            sheet["lacks"] = lacks
        return self.makes(
            values=sheet
            | {"role": role, "wild_card": values["rank"] == "wild card", "money": values["money"] or 0.0},
            gear=values["gear"],
            listed=listed_gear(values["gear"], self.catalogue),
            parry=values["parry"],
            toughness=values["toughness"],
            armor=values["armor"],
            states_pace=self.block.pace is not None,
            states_charisma=self.block.charisma is not None,
            converted_from=self.received.converted_from,
            remarks=self.received.remarks,
        )

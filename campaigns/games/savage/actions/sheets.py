"""What the forms that make, edit and correct a sheet have in both editions."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.abilities import complete_names
from campaigns.characters.actions.sheets import EditCharacterForm, NewCharacterForm
from campaigns.games.savage.fields import AttributeDie, Entries, Phrases, Skills
from campaigns.games.savage.rules.bennies import MOST_BENNIES
from campaigns.games.savage.rules.sheet import MOST_WOUNDS, Savage
from campaigns.games.savage.statblocks.block import ATTRIBUTES
from campaigns.web.fields import Folded, Money, Number, Prose, Text, row
from campaigns.web.forms import ActionForm

ATTRIBUTE_FIELDS = [name.lower() for name in ATTRIBUTES]


class Figure(Number):
    """A number that counts as 0 when it is left blank."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class Traits(forms.Form):
    name = Text()
    agility, smarts, spirit, strength, vigor = (AttributeDie() for _ in ATTRIBUTES)
    skills = Skills()
    edges = Phrases(1, help_text="With commas between. The sheet shows what each does.")
    mechanoid = forms.BooleanField(label="A Mechanoid", required=False)


class Build(Traits):
    """What both a sheet and a stat block have."""

    hindrances = Phrases(1)
    powers = Phrases(1, help_text="With commas between.")
    power_points = Number(required=False, help_text="Blank for what the Edges give.")
    special_abilities = Entries(help_text="One a line.")
    description = Prose()
    race = Text(required=False)
    base_pace = Figure(label="Pace", initial=6)
    bennies_a_night = Number(
        0, MOST_BENNIES, required=False, help_text="Blank for a hero's 3, or an NPC Wild Card's 2."
    )
    animal_smarts = forms.BooleanField(label="Its Smarts are an animal's", required=False)


class SavageSheet(Build, ActionForm):
    own_figure: ClassVar[str]  # The edition's field that stands beside Pace.

    wild_card = forms.BooleanField(label="A Wild Card, not an Extra", required=False)
    money = Money(initial=0)
    parry_adjustment = Figure(label="Parry ±", initial=0)
    toughness_adjustment = Figure(label="Toughness ±", initial=0)
    armor_adjustment = Figure(label="Armor ±", initial=0)

    def rare_fields(self) -> list[Any]:
        """The edition's own, to be folded away."""
        return []

    def layout(self) -> list[Any]:
        self.fields["skills"].help_text = self.viewer.game.character_type.skill_list.advice
        complete_names(
            self, edges="edge", hindrances="hindrance", special_abilities="special", powers="power"
        )
        kind = ["role"] if "role" in self.fields and not self.fields["role"].widget.is_hidden else []
        # The fields for powers are folded away for anyone who has none.
        arcana = row("powers", "power_points")
        casts = self.initial.get("powers") or self.initial.get("power_points")
        return [
            row("name", *kind),
            row("wild_card", "mechanoid"),
            row(*ATTRIBUTE_FIELDS),
            "skills",
            row("edges", "hindrances"),
            arcana if casts else None,
            Folded(
                "More",
                row("parry_adjustment", "toughness_adjustment", "armor_adjustment"),
                row("base_pace", self.own_figure, "bennies_a_night"),
                row("race", "money"),
                "animal_smarts",
                *self.rare_fields(),
                None if casts else arcana,
                "special_abilities",
                "description",
            ),
        ]


class NewSavageForm(SavageSheet, NewCharacterForm):
    def prepare(self) -> None:
        super().prepare()
        self.initial["wild_card"] = self.initial["role"] == "pc"


class EditSavageForm(SavageSheet, EditCharacterForm):
    wide = True
    menus = ("sheet",)
    order = 0


class CorrectSavageForm(EditCharacterForm):
    title = "Correct"
    menus = ("sheet", "fighter")
    section = "sheet"
    order = 5

    wounds = Number()
    fatigue = Number()
    bennies = Number(0, MOST_BENNIES)
    state = forms.ChoiceField(  # type: ignore[assignment]
        choices={"up": "Up", "down": "Down", "bleeding": "Bleeding Out", "dead": "Dead"}
    )
    shaken = forms.BooleanField(required=False)
    name = Text()

    def prepare(self) -> None:
        super().prepare()
        most = self.viewer.state.get(Savage, self.subject.id).most_wounds
        self.fields["wounds"] = Number(0, max(MOST_WOUNDS, most, self.subject.wounds))

    def layout(self) -> list[Any]:
        return [row("wounds", "fatigue", "bennies"), "shaken", row("state", "name")]

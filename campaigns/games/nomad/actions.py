"""Forms for a Nomad sheet, rest, treatment and Laser Rapiers."""

from typing import Any

from django import forms

from campaigns.characters.abilities import complete_names
from campaigns.characters.actions.play import TargetsForm, playable
from campaigns.characters.actions.sheets import CharacterForm, EditCharacterForm, NewCharacterForm
from campaigns.characters.rules.building.peoples import peoples_of
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.games.nomad.rules.harm import Rest, Treat
from campaigns.games.nomad.rules.rapiers import LightRapier
from campaigns.games.nomad.rules.sheet import SKILLS, Nomad, is_rapier
from campaigns.store.viewer import Viewer
from campaigns.web.fields import (
    Dice,
    Folded,
    Modified,
    Money,
    Names,
    Number,
    Pick,
    Prose,
    Suggesting,
    Text,
    advantage_field,
    chips,
    in_play,
    row,
)
from campaigns.web.forms import ActionForm


def _skill() -> Number:
    return Number(initial=0)


class NomadSheet(ActionForm):
    name = Text()
    archetype = Text(required=False, widget=Suggesting())
    talents = Names(
        help_text="With commas between. One acts by itself once the ability tables give it a rule."
    )
    combat, knowledge, physical, social = _skill(), _skill(), _skill(), _skill()
    stealth, technology, vehicles = _skill(), _skill(), _skill()
    money = Money(label="Credits", initial=0)
    unarmed_damage = Dice(initial="1d6")
    stamina_override = Number(
        1, 9999, label="Full Stamina", required=False, help_text="Blank for 14 + 3 × Physical."
    )
    encumbrance_override = Number(
        label="Encumbrance limit", required=False, help_text="Blank for 10 + 2 × Physical."
    )
    race = Text(required=False, widget=Suggesting())
    dark = forms.BooleanField(label="A Dark Space Monk", required=False)
    mechanoid = forms.BooleanField(label="A Mechanoid", required=False)
    description = Prose()

    def layout(self) -> list[Any]:
        table = self.state.ability_table(self.viewer.referee)
        self.fields["archetype"].widget.suggestions = [row.name for row in table.of_kind("archetype")]
        self.fields["race"].widget.suggestions = [people.name for people in peoples_of(self.state)]
        complete_names(self, talents="talent")
        kind = ["role"] if "role" in self.fields and not self.fields["role"].widget.is_hidden else []
        return [
            row("name", *kind, "archetype"),
            row(*(skill.lower() for skill in SKILLS)),
            row("talents", "money"),
            Folded(
                "More",
                row("race", "unarmed_damage", "stamina_override", "encumbrance_override"),
                "dark",
                "mechanoid",
                "description",
            ),
        ]


class NewNomadForm(NomadSheet, NewCharacterForm):
    slug = "new_character"
    game = "nomad"
    bounds_from = (Nomad,)


class EditNomadForm(NomadSheet, EditCharacterForm):
    slug = "edit_sheet"
    game = "nomad"
    bounds_from = (Nomad,)
    wide = True
    menus = ("sheet",)
    order = 0


class CorrectNomadForm(EditCharacterForm):
    slug = "correct"
    game = "nomad"
    title = "Correct"
    bounds_from = (Nomad,)
    menus = ("sheet", "fighter")
    section = "sheet"
    order = 5

    stamina = Number()
    parry_dice = Number(label="Parry Dice")
    wounds = Number(0, 99)
    fatigue = Number()
    state = forms.ChoiceField(choices={"up": "Up", "down": "Down", "dead": "Dead"})  # type: ignore[assignment]
    name = Text()

    def prepare(self) -> None:
        super().prepare()
        self.fields["parry_dice"].disabled = not self.state.in_fight(self.subject)  # type: ignore[attr-defined]

    def layout(self) -> list[Any]:
        return [row("stamina", "parry_dice"), row("wounds", "fatigue", "state"), "name"]


class RestForm(TargetsForm):
    slug = "rest"
    game = "nomad"
    title = "Rest ten minutes"
    submit = "Rest"
    intro = "Stamina refills, and the clock moves ten minutes."
    makes = Rest
    menus = ("sheet", "downtime")
    order = 30

    def prepare(self) -> None:
        super().prepare()
        self.initial.setdefault("targets", [character.id for character in self.state.party()])

    def layout(self) -> list[Any]:
        return [chips("targets")]


class TreatForm(CharacterForm, Modified):
    slug = "treat"
    game = "nomad"
    title = "Give treatment"
    submit = "Throw Knowledge"
    intro = "A success removes one Wound and gets the patient up."
    makes = Treat
    amendable = previewed = True
    menus = ("sheet", "fighter")
    order = 35

    target = Pick(label="Patient", widget=forms.RadioSelect)
    advantage = advantage_field()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if playable(subject) and subject.up else ""

    def prepare(self) -> None:
        super().prepare()
        everyone = self.state.many(Character, dict(in_play(self.viewer.at(self.state))))
        patients = [c for c in everyone if c.state == "down" or (c.up and c.wounds)]
        self.choose("target", [(patient.id, patient.name) for patient in patients])
        self.initial["target"] = patients[0].id if patients else None
        self.intro = self.intro if patients else "Nobody is down or has a Wound."
        self.extras = self.offer_ticks(
            self.state, self.subject, self.viewer.game.roll_targets("Knowledge"), ()
        )

    def layout(self) -> list[Any]:
        modifier, *ticks = self.extras
        return [chips("target"), *ticks, Folded("Modifiers", chips("advantage"), modifier)]


class LightRapierForm(CharacterForm):
    slug = "light_rapier"
    game = "nomad"
    title = submit = "Light the Laser Rapier"
    makes = LightRapier
    players = instant = True
    menus = ("sheet", "fighter", "turn")
    order = 15

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        has_one = any(is_rapier(item) and not item.broken for item in subject.items.values())
        return cls.title if has_one and not subject.wields_rapier else ""


class PutOutRapierForm(LightRapierForm):
    slug = "put_out_rapier"
    title = submit = "Turn off the Laser Rapier"

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.wields_rapier else ""

    def command(self, values: Json) -> Command:
        return LightRapier(who=self.subject.id, lit=False)

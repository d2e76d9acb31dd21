"""Forms for radiation fields and single doses."""

from typing import Any, ClassVar

from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Number, Pick, Picks, Text, chips, row
from campaigns.web.ticks import TickBoxes, boxes_by_person
from hazards.core.actions.forms import HazardForm, InSceneForm, alive
from hazards.core.rules.scenes import Scene
from hazards.radiation.actions.strength import StrengthForm
from hazards.radiation.rules.fields import (
    ChangeField,
    ClearField,
    CreateField,
    DropSource,
    EnterField,
    GiveDose,
    HandSource,
    LeaveField,
)
from hazards.radiation.rules.state import Field, inside

KNOWN = {
    "nothing": "Nothing, unless a detector warns them",
    "presence": "That it is there",
    "strength": "Its strength too",
}


class CreateFieldForm(StrengthForm):
    slug = "create_field"
    title = "New radiation field"
    submit = "Create"
    makes = CreateField
    menus = ("hazards", "hazard_scene", "fight")
    order = 20

    name = Text(initial="Radiation field", help_text="Players see this once they know of the field.")
    known = forms.ChoiceField(label="Players know", choices=KNOWN)
    scene = Pick(required=False)
    targets = Picks(label="Inside now, and dosed at once", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "Radiation field" if alive(subject) else ""

    def prepare(self) -> None:
        scenes = self.state.all(Scene, "running", "prepared")
        scene = self.state.find(Scene, self.number("scene") or self.number("encounter"))
        self.choose("scene", [("", "A new one"), *((each.id, each.name) for each in scenes)])
        self.initial["scene"] = scene.id if scene else ""
        self.offer_strengths()
        self.offer_people("targets", self.everyone(scene))

    def layout(self) -> list[Any]:
        return ["name", self.strength_row(), chips("targets"), "known", "scene"]


class FieldForm(HazardForm):
    field = Id()

    def prepare(self) -> None:
        self.source = self.state.get(Field, self.number("field"))
        self.inside = inside(self.state, self.source)
        self.nearby = self.everyone(self.state.get(Scene, self.source.scene))


class ChangeFieldForm(FieldForm, StrengthForm):
    slug = "change_field"
    title = "Change the field"
    makes = ChangeField

    name = Text()
    known = forms.ChoiceField(label="Players know", choices=KNOWN)

    def prepare(self) -> None:
        super().prepare()
        self.offer_strengths(self.source.points)
        self.initial |= {"name": self.source.name, "known": self.source.known}

    def layout(self) -> list[Any]:
        return ["name", self.strength_row(), "known"]


class RevealFieldForm(FieldForm):
    slug = "reveal_field"
    title = submit = "Reveal its strength"
    instant = True

    def command(self, values: Json) -> Command:
        return ChangeField(field=self.source.id, known="strength")


class EnterFieldForm(FieldForm):
    slug = "enter_field"
    title = submit = "Put in"
    makes = EnterField
    amendable = True

    targets = Picks(label="Who goes in")

    def prepare(self) -> None:
        super().prepare()
        self.title = f"Into {self.source.name}"
        within = {character.id for character in self.inside}
        self.offer_people("targets", [character for character in self.nearby if character.id not in within])

    def layout(self) -> list[Any]:
        return [chips("targets")]


class LeaveFieldForm(FieldForm):
    slug = "leave_field"
    title = submit = "Take out"
    makes = LeaveField

    targets = Picks(label="Who comes out")

    def prepare(self) -> None:
        super().prepare()
        self.title = f"Out of {self.source.name}"
        self.offer_people("targets", self.inside)
        self.initial["targets"] = [c.id for c in self.inside if c.id != self.source.carrier]

    def layout(self) -> list[Any]:
        return [chips("targets")]


class StepInForm(FieldForm):
    """One tap, from a fighter's menu."""

    slug = "step_into_field"
    title = submit = "Into the field"
    instant = True
    makes: ClassVar[type[EnterField | LeaveField]] = EnterField

    who = Id()

    def command(self, values: Json) -> Command:
        return self.makes(field=self.source.id, targets=[values["who"]])


class StepOutForm(StepInForm):
    slug = "step_out_of_field"
    title = submit = "Out of the field"
    makes = LeaveField


class HandSourceForm(FieldForm):
    slug = "hand_source"
    title = submit = "Hand over the source"
    intro = "Whoever carries it is inside its field until it is dropped."
    makes = HandSource

    who = Pick(label="To", widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.offer_people("who", [c for c in self.nearby if c.id != self.source.carrier])

    def layout(self) -> list[Any]:
        return [chips("who")]


class DropSourceForm(FieldForm):
    slug = "drop_source"
    title = submit = "Drop the source"
    makes = DropSource

    stays = forms.BooleanField(label="The carrier stays beside it, inside the field", required=False)


class ClearFieldForm(FieldForm):
    slug = "clear_field"
    title = submit = "Remove the field"
    makes = ClearField
    instant = True


class GiveDoseForm(InSceneForm):
    slug = "give_dose"
    title = submit = "Give a dose"
    intro = "One dose each, reduced by the usual roll."
    makes = GiveDose
    amendable = True
    menus = ("hazards", "hazard_scene", "sheet", "fighter")
    section = "hazards"
    order = 60

    points = Number()
    targets = Picks(label="Who")
    ticks = Picks(label="Applies this time", required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        label = "Give a radiation dose" if isinstance(subject, Character) else cls.title
        return label if alive(subject) else ""

    def prepare(self) -> None:
        game, everyone = self.viewer.game, self.everyone(self.find_scene())
        self.offer_people("targets", everyone)
        self.initial["targets"] = [self.number("who")]
        rolled = (*game.roll_targets(game.hardiness), "radiation")
        self.boxes = TickBoxes(self, boxes_by_person(self.state, everyone, "targets", rolled))

    def layout(self) -> list[Any]:
        return [row("points"), chips("targets"), self.boxes]

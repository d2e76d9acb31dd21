"""Forms for gravity, falls, fire and poison."""

from typing import Any, ClassVar

from django import forms

from campaigns.characters.rules.resistance import AILMENTS
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.options import HouseTable
from campaigns.engine.records import Json
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store.viewer import Viewer
from campaigns.web.fields import GONE, Folded, Id, Money, Number, Picks, chips, row
from campaigns.web.forms import ActionForm
from campaigns.web.ticks import TickBoxes, boxes_by_person
from hazards.core.actions.forms import InSceneForm, alive
from hazards.perils.rules.falls import Fall
from hazards.perils.rules.fire import SetOnFire, fire_on
from hazards.perils.rules.gravity import SetGravity
from hazards.perils.rules.poison import Poison
from hazards.perils.rules.tables import FALLS, FIRES, GRAVITIES, GRAVITY, POISONS


class GravityForm(ActionForm):
    """The campaign's or, from its page, that of a fight or a hazard scene."""

    slug = "set_gravity"
    title = "Gravity"
    menus = ("fight_admin",)
    order = 70

    encounter = Id(required=False)
    gravity = forms.ChoiceField(required=False, widget=forms.RadioSelect)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if alive(subject) else ""

    def prepare(self) -> None:
        usual = self.state.setting(GRAVITY)
        self.place = self.find_encounter(Encounter) if self.number("encounter") else None
        if self.place:
            self.title = f"Gravity: {self.place.name}"
            self.choose("gravity", [("", f"The campaign's ({usual})"), *GRAVITIES.items()])
            self.initial["gravity"] = self.place.gravity or ""
        else:
            self.title, self.intro = "The campaign's gravity", GRAVITY.help
            self.choose("gravity", GRAVITIES.items())
            self.fields["gravity"].required, self.initial["gravity"] = True, usual

    def layout(self) -> list[Any]:
        return [chips("gravity")]

    def command(self, values: Json) -> Command:
        if self.place:
            return SetGravity(encounter=self.place.id, gravity=values["gravity"] or None)
        return ChangeSettings(values={GRAVITY.key: values["gravity"]})


class PerilForm(InSceneForm):
    """Opened from someone's sheet or from a fighter, it starts with him chosen."""

    table: ClassVar[HouseTable[Any]]
    amendable = previewed = True
    menus = ("hazards", "hazard_scene", "sheet", "fighter")
    section = "hazards"

    who = Id(required=False)
    targets = Picks(label="Who")
    kind = forms.ChoiceField(required=False, widget=forms.RadioSelect, error_messages=GONE)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if alive(subject) else ""

    def prepare(self) -> None:
        self.people = [each for each in self.everyone(self.find_scene()) if self.can_befall(each)]
        self.offer_people("targets", self.people)
        picks = self.fields["targets"]
        assert isinstance(picks, Picks)
        picks.sets = {"The party": [each.id for each in self.people if not each.npc]}
        self.initial["targets"] = [self.number("who")] if self.number("who") else []
        self.kinds = [each.name for each in self.state.table(self.table)]
        self.choose("kind", zip(self.kinds, self.kinds, strict=True))
        self.initial["kind"] = self.kinds[0]

    def can_befall(self, character: Character) -> bool:
        return True

    def kind_chips(self) -> Any:
        return chips("kind") if len(self.kinds) > 1 else None


class FallForm(PerilForm):
    slug = "fall"
    title = submit = "Fall"
    makes = Fall
    table = FALLS
    order = 25

    metres = Money(label="Height in metres")
    gravity = forms.TypedChoiceField(
        choices=[("", "Where each is"), *GRAVITIES.items()],
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )

    def prepare(self) -> None:
        super().prepare()
        self.fields["kind"].label, self.initial["gravity"] = "Onto", ""

    def amended(self, inputs: Json) -> Json:
        return inputs | {"gravity": inputs["gravity"] or ""} if inputs else {}

    def layout(self) -> list[Any]:
        return ["metres", chips("targets"), self.kind_chips(), Folded("In another gravity", chips("gravity"))]


class SetOnFireForm(PerilForm):
    slug = "set_on_fire"
    title = submit = "Set on fire"
    makes = SetOnFire
    table = FIRES
    order = 26

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "" if isinstance(subject, Character) and fire_on(subject) else super().offer(viewer, subject)

    def can_befall(self, character: Character) -> bool:
        return fire_on(character) is None

    def layout(self) -> list[Any]:
        return [chips("targets"), self.kind_chips()]


class PoisonForm(PerilForm):
    slug = "poison"
    title = "Poison or disease"
    submit = "Roll to resist"
    makes = Poison
    table = POISONS
    order = 27

    modifier = Number(required=False, help_text="To resist it, and to treat it. A strong one is −2.")
    ticks = Picks(label="Applies this time", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.fields["kind"].required = True
        targets = (*self.viewer.game.roll_targets(self.viewer.game.hardiness), AILMENTS)
        self.boxes = TickBoxes(self, boxes_by_person(self.state, self.people, "targets", targets))

    def layout(self) -> list[Any]:
        return [chips("targets"), chips("kind"), row("modifier"), self.boxes]

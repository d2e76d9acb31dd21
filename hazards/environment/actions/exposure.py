"""Forms for going into a hazard and coming out of it."""

from typing import Any

from django import forms

from campaigns.characters.rules.fatigue import RemoveLevel
from campaigns.engine.characters import Character
from campaigns.engine.commands import Command
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Json
from campaigns.store.viewer import Viewer
from campaigns.web.fields import GONE, Id, Number, Picks, Text, chips
from campaigns.web.forms import PREVIEWS, ActionForm
from hazards.core.actions.forms import HazardForm, alive
from hazards.core.rules.scenes import Scene
from hazards.environment.rules.exposure import DropPlan, Expose, Relieve
from hazards.environment.rules.protection import protection
from hazards.environment.rules.state import Surroundings, exposed
from hazards.environment.rules.table import HAZARD_ROWS, find_row
from hazards.environment.wording import row_words


class ExposeForm(HazardForm):
    slug = "expose"
    title = "Expose to a hazard"
    submit = "Expose"
    makes = Expose
    menus = ("hazards", "hazard_scene", "fight", "fighter")
    section = "hazards"
    order = 10
    amendable = previewed = True

    scene = Id(required=False)
    hazard = forms.ChoiceField(label="To", error_messages=GONE)
    targets = Picks(label="Who", required=False)
    severity = Number(
        required=False, help_text="Added to each check: −2 for a bitter one, +2 for a mild one."
    )
    prepared = forms.BooleanField(
        label="Only prepare it: players see nothing until it begins", required=False
    )

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        waiting = isinstance(subject, Encounter) and not isinstance(subject, Scene) and not subject.public
        return "Expose" if alive(subject) and not waiting else ""

    def prepare(self) -> None:
        place = self.state.find(Encounter, self.number("scene") or self.number("encounter"))
        scene = place if isinstance(place, Scene) else None
        rows, everyone = self.state.table(HAZARD_ROWS), self.everyone(place)
        self.choose("hazard", [(row.name, row.name) for row in rows])
        self.offer_people("targets", everyone)
        party = [each.id for each in everyone if not each.npc]
        there = [each.id for each in everyone if place and each.id in place.members]
        picks = self.fields["targets"]
        assert isinstance(picks, Picks)
        picks.sets = {"The party": party} | ({"Everyone there": there} if there and there != party else {})
        who = self.number("who")
        self.initial |= {
            "scene": scene.id if scene else None,
            "hazard": self.given.get("hazard") or rows[0].name,
            "targets": [who] if who else there or party,
        }
        if place or who or self.state.fight:
            del self.fields["prepared"]
        if scene and not scene.public:
            self.submit, self.initial["targets"] = "Prepare it", []
            self.intro = (
                f"Nothing happens until {scene.name} begins. "
                "With nobody chosen, it then takes whoever is there, or the party."
            )

    def layout(self) -> list[Any]:
        return [
            chips("hazard"),
            chips("targets"),
            "severity",
            "prepared" if "prepared" in self.fields else None,
        ]


@PREVIEWS.register
def what_it_does(viewer: Viewer, command: Command) -> str:
    if not isinstance(command, Expose):
        return ""
    state, (_, row) = viewer.state, find_row(viewer.state, command.hazard)
    chosen = state.many(Character, command.targets)
    safe = [f"{each.name} ({by})" for each in chosen if (by := protection(state, each, row))]
    return f"{row_words(state, row)} " + (
        f"Protected: {', '.join(safe)}." if safe else "Nobody is protected."
    )


def _exposures(viewer: Viewer, subject: Any) -> list[tuple[Character, Surroundings]]:
    """Those of a character, of an encounter's members, or of everyone."""
    everyone = list(exposed(viewer.state))
    if isinstance(subject, Character):
        return [pair for pair in everyone if pair[0].id == subject.id]
    return [pair for pair in everyone if subject is None or pair[0].id in subject.members]


class RelieveForm(HazardForm):
    slug = "relieve"
    title = submit = "End exposure"
    makes = Relieve
    menus = ("hazards", "hazard_scene", "fight", "fighter", "aftermath")
    section = "hazards"
    order = 11

    hazard = forms.ChoiceField(label="Out of", required=False, error_messages=GONE)
    targets = Picks(label="Who")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if _exposures(viewer, subject) else ""

    def prepare(self) -> None:
        subject = self.state.find(Character, self.number("who"))
        concerned = _exposures(self.viewer, subject or self.state.find(Encounter, self.number("encounter")))
        everyone = _exposures(self.viewer, None)
        stays = [stay for _, each in everyone for stay in each.stays if not stay.for_want_of_air]
        names = dict.fromkeys(stay.row.name for stay in sorted(stays, key=lambda stay: stay.place))
        self.choose("hazard", [("", "Everything"), *((name, name) for name in names)])
        self.offer_people("targets", [character for character, _ in everyone])
        self.initial |= {"hazard": "", "targets": [character.id for character, _ in concerned]}

    def layout(self) -> list[Any]:
        return [chips("hazard"), chips("targets")]


class StepOutForm(ActionForm):
    slug = "step_out_of_hazard"
    title = "Out"
    instant = True

    who = Id()
    hazard = Text(widget=forms.HiddenInput)

    def command(self, values: Json) -> Command:
        return Relieve(targets=[values["who"]], hazard=values["hazard"])


class DropPlanForm(ActionForm):
    slug = "drop_planned_exposure"
    title = "Remove"
    makes = DropPlan
    instant = True

    plan = Id()


class RemoveLevelForm(ActionForm):
    slug = "remove_fatigue_level"
    title = "Remove"
    makes = RemoveLevel
    instant = True

    who = Id()
    place = Number(widget=forms.HiddenInput)
    cause = Text(widget=forms.HiddenInput, required=False)

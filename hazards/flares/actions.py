"""Forms for solar flares and their shelters."""

from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Folded, Id, Number, Pick, Picks, Span, Text, chips, row
from campaigns.web.menus import Menu
from hazards.core.actions.forms import HazardForm, alive
from hazards.flares.rules.flares import (
    LEAST_WARNING,
    USUAL_HOURS,
    AnnounceFlare,
    ChangeFlare,
    EndFlare,
    RollForFlare,
    ScheduleFlare,
)
from hazards.flares.rules.shelters import (
    COVERS,
    AddShelter,
    LeaveCover,
    RemoveShelter,
    TakeCover,
    occupants,
)
from hazards.flares.rules.state import Flare
from hazards.radiation.actions.strength import StrengthForm
from hazards.radiation.rules.state import inside
from hazards.radiation.rules.tables import flare_points

Menu("flare")


class RollForFlareForm(HazardForm):
    slug = "roll_for_flare"
    title = "Roll for a flare"
    submit = "Roll in secret"
    intro = (
        "Once for each adventure with more than a week on the surface or in space. A 1 on a d20 is a flare."
    )
    makes = RollForFlare

    adventure = Text()
    seconds = Span(label="Time out there", help_text="Such as 10 days or 3 weeks.")
    starts_in = Span(label="A flare would strike in", required=False, help_text="Blank lets the app pick.")

    def layout(self) -> list[Any]:
        return ["adventure", row("seconds", "starts_in")]


class ScheduleFlareForm(StrengthForm):
    slug = "schedule_flare"
    title = "Schedule a flare"
    submit = "Schedule"
    intro = "It stays secret until its warning, and is announced at once if that is already due."
    makes = ScheduleFlare

    starts_in = Span(label="Strikes in", initial=LEAST_WARNING, help_text="Such as 2 h or 3 d 6 h.")
    warning = Span(initial=LEAST_WARNING, help_text="2 hours or more.")
    hours = Number(label="Lasts, in hours", initial=USUAL_HOURS)
    party = forms.BooleanField(label="The party is in the open at the warning", initial=True, required=False)
    targets = Picks(label="Also in the open", required=False)

    def prepare(self) -> None:
        self.offer_strengths(flare_points(self.state))
        self.offer_people("targets", self.everyone())

    def layout(self) -> list[Any]:
        return [
            row("starts_in", "warning", "hours"),
            self.strength_row(),
            "party",
            Folded("Choose who", chips("targets")),
        ]

    def success_url(self, outcome: Outcome) -> str:
        return self.url(Flare.page, outcome.added[0].id)


class FlareForm(HazardForm):
    encounter = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if alive(subject) else ""

    def prepare(self) -> None:
        self.flare = self.find_encounter(Flare)

    def command(self, values: Json) -> Command:
        return super().command(values | {"flare": self.flare.id})


class AnnounceFlareForm(FlareForm):
    slug = "announce_flare"
    title = submit = "Announce it now"
    intro = "The players get the warning and the countdown. The flare's time is then fixed."
    makes = AnnounceFlare
    menus = ("flare",)
    order = 10

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.status == "prepared" else ""


class ChangeFlareForm(FlareForm, StrengthForm):
    slug = "change_flare"
    title = "Change the flare"
    makes = ChangeFlare
    menus = ("flare",)

    starts_in = Span(label="Strikes in", required=False, help_text="Blank leaves its time as it is.")
    warning = Span(required=False, help_text="Blank leaves it as it is.")
    hours = Number(label="Lasts, in hours")
    revealed = forms.BooleanField(label="Players know its strength", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.offer_strengths(self.flare.points)
        self.initial |= {"hours": self.flare.hours, "revealed": self.flare.known == "strength"}

    def layout(self) -> list[Any]:
        times = [] if self.flare.public else ["starts_in", "warning"]
        return [row(*times, "hours"), self.strength_row(), "revealed"]


class RevealFlareForm(FlareForm):
    slug = "reveal_flare"
    title = submit = "Reveal its strength"
    instant = True
    menus = ("flare",)
    order = 20

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return cls.title if subject.public and subject.strength_secret else ""

    def command(self, values: Json) -> Command:
        return ChangeFlare(flare=self.flare.id, revealed=True)


class EndFlareForm(FlareForm):
    slug = "end_flare"
    title = submit = "End the flare"
    makes = EndFlare
    instant = True
    menus = ("flare",)
    order = 90

    @classmethod
    def offer(cls, viewer: Viewer, subject: Any) -> str:
        return "" if not alive(subject) else "End it now" if subject.burning else "Call it off"


class AddShelterForm(FlareForm):
    slug = "add_shelter"
    title = "Add a shelter"
    submit = "Add"
    makes = AddShelter

    cover = forms.ChoiceField(label="Kind", choices={key: cover.label for key, cover in COVERS.items()})
    name = Text(required=False)
    capacity = Number(
        label="Holds",
        required=False,
        help_text="Blank is 6 for a land vehicle, nobody for a small ship, and otherwise no limit.",
    )


class RemoveShelterForm(FlareForm):
    slug = "remove_shelter"
    title = submit = "Remove the shelter"
    intro = "Anyone inside is then in the open."
    makes = RemoveShelter

    shelter = Id()


class TakeCoverForm(FlareForm):
    slug = "take_cover"
    title = submit = "Take cover"
    makes = TakeCover

    targets = Picks(label="Who")
    shelter = Pick(label="Where", required=False, widget=forms.RadioSelect)

    def prepare(self) -> None:
        super().prepare()
        self.offer_people("targets", self.everyone(self.flare))
        places: list[tuple[object, str]] = []
        for id, shelter in self.flare.shelters.items():
            free = (
                None if shelter.capacity is None else shelter.capacity - len(occupants(self.state, shelter))
            )
            places.append((id, shelter.name if free is None else f"{shelter.name} ({max(0, free)} free)"))
        self.choose("shelter", [*places, ("", "Other hard cover")])
        self.initial["shelter"] = self.number("shelter") or places[0][0] if places else ""
        self.initial["targets"] = [character.id for character in inside(self.state, self.flare)]

    def layout(self) -> list[Any]:
        return [chips("targets"), chips("shelter")]


class LeaveCoverForm(FlareForm):
    slug = "leave_cover"
    title = submit = "Into the open"
    intro = "While the flare lasts, each takes this hour's dose at once, unless they have had it."
    makes = LeaveCover

    targets = Picks(label="Who")

    def prepare(self) -> None:
        super().prepare()
        out = {character.id for character in inside(self.state, self.flare)}
        self.offer_people("targets", [c for c in self.everyone(self.flare) if c.id not in out])

    def layout(self) -> list[Any]:
        return [chips("targets")]

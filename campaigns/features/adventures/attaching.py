"""Forms for what a scene holds: adding what exists, making something new, and taking it out."""

from itertools import chain
from typing import Any

from django import forms
from django.db import transaction

from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.records import Record
from campaigns.features.adventures import services
from campaigns.features.adventures.contents import kind_of
from campaigns.features.adventures.rules import MeetNpc, PrepareNpc
from campaigns.features.adventures.selectors import find_scene
from campaigns.features.journal.actions import WriteHandoutForm
from campaigns.features.journal.selectors import entries
from campaigns.features.random_tables.actions import WriteTableForm
from campaigns.features.random_tables.selectors import table_names
from campaigns.pictures.services import copy_portrait
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Pick, Picks, Text, chips
from campaigns.web.forms import ActionForm


class AttachForm(ActionForm):
    slug = "attach_to_scene"
    title = "Add to the scene"
    submit = "Add"
    wide = True

    for_scene = Id()
    encounters = Picks(label="Fights and hazards", required=False)
    npcs = Picks(label="NPCs", required=False)
    handouts = Picks(label="Handouts, from the journal", required=False)
    tables = Picks(required=False)

    def prepare(self) -> None:
        self.holder = find_scene(self.viewer, self.number("for_scene"))
        encounters = self.state.all(Encounter, "prepared", "running")[::-1]
        offered = {
            "encounters": [(each.id, each.name) for each in encounters if kind_of(each)],
            "npcs": [(npc.id, npc.name) for npc in self.state.all(Character, "npc")[::-1]],
            "handouts": list(entries(self.viewer).order_by("-secret", "-pk").values_list("pk", "title")),
            "tables": table_names(self.viewer),
        }
        # A form that is sent again names what its first try added.
        held = [] if self.is_bound else list(self.holder.attachments.values_list("record", "handout"))
        self.lists = []
        for name, choices in offered.items():
            taken = {handout if name == "handouts" else record for record, handout in held}
            left = [choice for choice in choices if choice[0] not in taken]
            self.choose(name, left)
            if left:
                self.lists.append(name)
            else:
                del self.fields[name]
        if not self.lists:
            self.intro, self.submit = "Nothing else is prepared. Make something new from the scene.", ""

    def layout(self) -> list[Any]:
        return [chips(name) for name in self.lists]

    def clean(self) -> None:
        if not self.errors and not any(self.cleaned_data[name] for name in self.lists):
            raise forms.ValidationError("Choose at least one.")

    def perform(self) -> Outcome:
        chosen = {name: self.cleaned_data[name] for name in self.lists}
        handouts = chosen.pop("handouts", [])
        services.attach(self.holder, chain(*chosen.values()), handouts)
        return Outcome()


class DetachForm(ActionForm):
    slug = "detach_from_scene"
    title = submit = "Take out of the scene"
    instant = True

    for_scene = Id()
    attachment = Id()

    def prepare(self) -> None:
        self.holder = find_scene(self.viewer, self.number("for_scene"))

    def perform(self) -> Outcome:
        services.detach(self.holder, self.cleaned_data["attachment"])
        return Outcome(warnings=["Taken out of the scene. It is still in the campaign, to be added again."])


class ForScene(ActionForm):
    """Put before a form that makes something, it adds that to a scene, and stays on the scene's page."""

    players = False

    for_scene = Id()

    @classmethod
    def offer(cls, viewer: Viewer, subject: Record | None) -> str:
        """Not in the menus of the form that it extends."""
        return ""

    def prepare(self) -> None:
        super().prepare()
        self.holder = find_scene(self.viewer, self.number("for_scene"))

    def perform(self) -> Outcome:
        with transaction.atomic():
            outcome = super().perform()
            self.attach(outcome)
        return outcome

    def attach(self, outcome: Outcome) -> None:
        services.attach(self.holder, [record.id for record in outcome.added[:1]])

    def success_url(self, outcome: Outcome) -> str | None:
        return None


class NewNpcForm(ForScene):
    slug = "scene_npc"
    title = "New NPC"
    submit = "Create"
    intro = "Players know nothing of an NPC until you reveal them."
    makes = PrepareNpc

    name = Text()
    like = Pick(label="Starting from", required=False)

    def prepare(self) -> None:
        super().prepare()
        library = sorted(self.state.all(Character, "library"), key=lambda npc: npc.name.casefold())
        self.choose("like", [("", "A blank sheet"), *((npc.id, npc.name) for npc in library)])

    def attach(self, outcome: Outcome) -> None:
        super().attach(outcome)
        if not outcome.repeated and (pattern := self.state.find(Character, self.cleaned_data["like"])):
            copy_portrait(self.viewer, pattern, outcome.added[0].id)


class NewHandoutForm(ForScene, WriteHandoutForm):  # type: ignore[misc]
    slug = "scene_handout"

    def prepare(self) -> None:
        super().prepare()
        del self.fields["secret"]

    def clean(self) -> None:
        self.cleaned_data["secret"] = True

    def attach(self, outcome: Outcome) -> None:
        services.attach(self.holder, handouts=[self.pk])


class NewTableForm(ForScene, WriteTableForm):
    slug = "scene_table"


class MeetNpcForm(ActionForm):
    slug = "meet_npc"
    title = submit = "Reveal"
    makes = MeetNpc
    instant = True

    who = Id()

"""Forms for adventures and their scenes."""

from typing import Any, ClassVar

from django import forms

from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.features.adventures import services
from campaigns.features.adventures.models import LONGEST_TEXT, Written
from campaigns.features.adventures.selectors import find_adventure, find_scene, outline_of
from campaigns.features.journal.models import LONGEST_TITLE
from campaigns.store.running import Outcome
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Pick, Prose, Text, row
from campaigns.web.forms import ActionForm
from campaigns.web.links import offer_links

# A form's `title` is its own, so that of what it writes goes by another name.
MODEL_FIELDS = {"heading": "title", "read_aloud": "read_aloud", "notes": "notes"}


class AdventureTexts(ActionForm):
    wide = True

    heading = Text(LONGEST_TITLE, label="Title")
    notes = Prose(
        8, LONGEST_TEXT, label="What is going on", help_text="Only referees see it. Markdown works."
    )

    def prepare(self) -> None:
        offer_links(self.viewer, self.fields["notes"])


class SceneTexts(ActionForm):
    wide = True

    heading = Text(LONGEST_TITLE, label="Title")
    read_aloud = Prose(6, LONGEST_TEXT, label="To read aloud")
    notes = Prose(8, LONGEST_TEXT, label="Secret notes", help_text="Markdown works in both.")

    def prepare(self) -> None:
        offer_links(self.viewer, self.fields["read_aloud"])
        offer_links(self.viewer, self.fields["notes"])
        self.fields["read_aloud"].help_text = ""


class Rewriting(EditingForm):
    def rewrite(self, written: Written) -> None:
        self.written = written
        self.edit({name: getattr(written, own) for name, own in MODEL_FIELDS.items() if name in self.fields})

    def perform(self) -> Outcome:
        values = self.cleaned_data
        edits = {MODEL_FIELDS[name]: value for name, value in self.unlogged_edits(values).items()}
        seen = {own: values["seen"].get(name) for name, own in MODEL_FIELDS.items()}
        services.edit(self.viewer.campaign, self.written, edits, seen)
        return Outcome()

    def refused(self, refusal: Refused) -> None:
        if refusal.field == "title":
            refusal.field = "heading"
        super().refused(refusal)


class WriteAdventureForm(AdventureTexts):
    slug = "write_adventure"
    title = "New adventure"
    intro = "Players see nothing of an adventure but what you start, reveal or show."

    def perform(self) -> Outcome:
        values = self.cleaned_data
        self.made = services.write_adventure(
            self.viewer.campaign, values["heading"], values["notes"], key=values["key"]
        )
        return Outcome()

    def success_url(self, outcome: Outcome) -> str:
        return self.made.get_absolute_url()


class EditAdventureForm(AdventureTexts, Rewriting):
    slug = "edit_adventure"
    title = "Edit the adventure"

    adventure = Id()

    def prepare(self) -> None:
        super().prepare()
        self.rewrite(find_adventure(self.viewer, self.number("adventure")))


class DeleteAdventureForm(ActionForm):
    slug = "delete_adventure"
    title = submit = "Delete"
    instant = True
    archived = True

    adventure = Id()

    def prepare(self) -> None:
        self.written = find_adventure(self.viewer, self.number("adventure"))

    def perform(self) -> Outcome:
        services.edit(self.viewer.campaign, self.written, {"archived": self.archived})
        return Outcome()


class RestoreAdventureForm(DeleteAdventureForm):
    slug = "restore_adventure"
    title = submit = "Restore"
    archived = False


class WriteSceneForm(SceneTexts):
    slug = "write_scene"
    title = "New scene"

    adventure = Id()
    before = Pick(label="Place", required=False)

    def prepare(self) -> None:
        super().prepare()
        self.holder = find_adventure(self.viewer, self.number("adventure"))
        others = outline_of(self.viewer, self.holder.pk).scenes
        places = [(scene.pk, f"Before {scene.number}. {scene.title}") for scene in others]
        self.choose("before", [("", "At the end"), *places])

    def layout(self) -> list[Any]:
        return [row("heading", "before"), "read_aloud", "notes"]

    def perform(self) -> Outcome:
        values = self.cleaned_data
        texts = (values["heading"], values["read_aloud"], values["notes"])
        self.made = services.write_scene(self.holder, *texts, before=values["before"], key=values["key"])
        return Outcome()

    def success_url(self, outcome: Outcome) -> str:
        return self.made.get_absolute_url()


class EditSceneForm(SceneTexts, Rewriting):
    slug = "edit_scene"
    title = "Edit the scene"

    scene = Id()

    def prepare(self) -> None:
        super().prepare()
        self.rewrite(find_scene(self.viewer, self.number("scene")))


class SceneButton(ActionForm):
    instant = True
    sets: ClassVar[Json]

    scene = Id()

    def prepare(self) -> None:
        self.written = find_scene(self.viewer, self.number("scene"))

    def perform(self) -> Outcome:
        services.edit(self.viewer.campaign, self.written, self.sets)
        return Outcome()


class FinishSceneForm(SceneButton):
    slug = "finish_scene"
    title = submit = "Done"
    sets = {"done": True}

    go = forms.BooleanField(widget=forms.HiddenInput, required=False)  # On to the next.

    def success_url(self, outcome: Outcome) -> str | None:
        if not self.cleaned_data["go"]:
            return None
        outline = outline_of(self.viewer, self.written.adventure_id)
        number = next((scene.number for scene in outline.scenes if scene.pk == self.written.pk), 0)
        following = outline.after(number)
        return self.url("adventure_scene", following.pk) if following else self.url("adventure", outline.pk)


class ReopenSceneForm(SceneButton):
    slug = "reopen_scene"
    title = submit = "Not done"
    sets = {"done": False}


class DeleteSceneForm(SceneButton):
    slug = "delete_scene"
    title = submit = "Delete"
    sets = {"archived": True}


class RestoreSceneForm(SceneButton):
    slug = "restore_scene"
    title = submit = "Restore"
    sets = {"archived": False}


class MoveSceneForm(SceneButton):
    slug = "move_scene"
    title = submit = "Move"

    before = Id(required=False)

    def perform(self) -> Outcome:
        services.move_scene(self.written, self.cleaned_data["before"])
        return Outcome()

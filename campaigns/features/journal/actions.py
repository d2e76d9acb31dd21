from typing import Any

from django import forms
from django.db import transaction

from campaigns.engine.errors import NotAllowed, Overwriting, Refused
from campaigns.features.journal.models import (
    LONGEST_CAPTION,
    LONGEST_ENTRY,
    LONGEST_TITLE,
    MOST_PICTURES,
    Illustration,
)
from campaigns.features.journal.selectors import find_entry
from campaigns.features.journal.services import (
    add_picture,
    discard_picture,
    edit_entry,
    edit_picture,
    require_room,
    write_entry,
)
from campaigns.pictures.fields import LIMITS, PictureRow, Pictures
from campaigns.pictures.selectors import shown_picture
from campaigns.store.running import Outcome
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Prose, Text
from campaigns.web.forms import ActionForm
from campaigns.web.links import offer_links

# A form's `title` is its own, so the entry's goes by another name.
MODEL_FIELDS = {"heading": "title", "text": "text", "secret": "secret"}
KEPT = {"": "Keep", "remove": "Remove"}
REMOVED = {"": "Leave out", "restore": "Put back", "discard": "Delete for good"}


class WriteEntryForm(ActionForm):
    slug = "write_entry"
    title = "New journal entry"
    players = wide = True

    heading = Text(LONGEST_TITLE, label="Title")
    text = Prose(
        10,
        LONGEST_ENTRY,
        help_text="Markdown works: **bold**, *italic*, # Heading, - lists, links and tables.",
    )
    upload = Pictures(MOST_PICTURES, label="Add pictures", help_text=LIMITS)
    secret = forms.BooleanField(
        label="Secret: only referees see it, until it is shown to the table", required=False
    )

    def prepare(self) -> None:
        offer_links(self.viewer, self.fields["text"])
        if not self.viewer.referee:
            del self.fields["secret"]
            self.intro = "Everyone in the campaign can read it."
            if "secret" in self.given:
                raise NotAllowed("Only the referee can keep an entry secret.")

    @transaction.atomic
    def perform(self) -> Outcome:
        """All or nothing, so that no page shows the entry without its pictures."""
        self.save()
        for picture in self.cleaned_data["upload"]:
            add_picture(self.viewer, self.pk, picture)
        require_room(self.pk)
        return Outcome()

    def save(self) -> None:
        values = self.cleaned_data
        self.pk = write_entry(
            self.viewer,
            values["heading"],
            values["text"],
            secret=bool(values.get("secret")),
            key=values["key"],
            confirmed=self.confirmed,
        ).pk

    def success_url(self, outcome: Outcome) -> str:
        return self.url("journal_entry", self.pk)


class WriteHandoutForm(WriteEntryForm):
    slug = "write_handout"
    title = "New handout"
    intro = "It stays secret until you choose “Show to the table”."
    players = False

    def prepare(self) -> None:
        super().prepare()
        self.initial["secret"] = True


class EditEntryForm(WriteEntryForm, EditingForm):
    slug = "edit_entry"
    title = "Edit the entry"

    entry = Id()

    def prepare(self) -> None:
        super().prepare()
        entry = find_entry(self.viewer, self.number("entry"))
        if not entry.editable:
            raise NotAllowed("Only its author or the referee can change an entry.")
        self.pk = entry.pk
        self.illustrations = list(Illustration.objects.filter(entry=entry.pk).select_related("picture"))
        for each in self.illustrations:
            self.fields[f"caption_{each.pk}"] = Text(LONGEST_CAPTION, label="Caption", required=False)
            self.fields[f"fate_{each.pk}"] = forms.CharField(
                label="Removed picture" if each.removed else "Picture",
                widget=forms.Select(choices=(REMOVED if each.removed else KEPT).items()),
                required=False,
            )
        own = {name: getattr(entry, own) for name, own in MODEL_FIELDS.items() if name in self.fields}
        self.edit(own | {f"caption_{each.pk}": each.caption for each in self.illustrations})

    def layout(self) -> list[Any]:
        rows = [
            PictureRow(shown_picture(self.viewer, each.picture), f"caption_{each.pk}", f"fate_{each.pk}")
            for each in self.illustrations
        ]
        return ["heading", "text", *rows, "upload", "secret" if "secret" in self.fields else None]

    def save(self) -> None:
        edits, seen = self.unlogged_edits(self.cleaned_data), self.cleaned_data["seen"]
        own = {MODEL_FIELDS[name]: value for name, value in edits.items() if name in MODEL_FIELDS}
        edit_entry(self.viewer, self.pk, own, {own: seen.get(name) for name, own in MODEL_FIELDS.items()})
        for each in self.illustrations:
            caption, fate = f"caption_{each.pk}", self.cleaned_data[f"fate_{each.pk}"]
            was = seen.get(caption, "")  # It may have been added after this form was opened.
            if caption in edits and (caption in seen or edits[caption]):
                if each.caption not in (was, edits[caption]):
                    raise Overwriting(each.caption, caption)
                edit_picture(self.viewer, each, caption=edits[caption])
            if fate == "discard":
                discard_picture(self.viewer, each)
            elif fate in ("remove", "restore"):
                edit_picture(self.viewer, each, removed=fate == "remove")

    def refused(self, refusal: Refused) -> None:
        if refusal.field == "title":
            refusal.field = "heading"
        super().refused(refusal)


class DeleteEntryForm(ActionForm):
    slug = "delete_entry"
    title = submit = "Delete"
    players = instant = True
    archived = True

    entry = Id()

    def prepare(self) -> None:
        self.pk = find_entry(self.viewer, self.number("entry")).pk

    def perform(self) -> Outcome:
        edit_entry(self.viewer, self.pk, {"archived": self.archived})
        return Outcome(warnings=(["Deleted. You can restore it from the journal."] if self.archived else []))


class RestoreEntryForm(DeleteEntryForm):
    slug = "restore_entry"
    title = submit = "Restore"
    archived = False

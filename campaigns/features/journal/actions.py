from django import forms

from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.records import Json
from campaigns.features.journal.handouts import show_entry
from campaigns.features.journal.models import LONGEST_ENTRY, LONGEST_TITLE
from campaigns.features.journal.selectors import find_entry
from campaigns.features.journal.services import edit_entry, write_entry
from campaigns.store.running import Outcome
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Prose, Text
from campaigns.web.forms import ActionForm

# A form's `title` is its own, so the entry's goes by another name.
MODEL_FIELDS = {"heading": "title", "text": "text", "secret": "secret"}


class WriteEntryForm(ActionForm):
    slug = "write_entry"
    title = "New journal entry"
    players = wide = True

    heading = Text(LONGEST_TITLE, label="Title")
    text = Prose(
        14,
        LONGEST_ENTRY,
        help_text="Markdown works: **bold**, *italic*, # Heading, - lists, links and tables.",
    )
    secret = forms.BooleanField(label="Secret: only referees see it", required=False)

    def prepare(self) -> None:
        if not self.viewer.referee:
            del self.fields["secret"]
            self.intro = "Everyone in the campaign can read it."
            if "secret" in self.given:
                raise NotAllowed("Only the referee can keep an entry secret.")

    def perform(self) -> Outcome:
        values = self.cleaned_data
        self.pk = write_entry(
            self.viewer,
            values["heading"],
            values["text"],
            secret=bool(values.get("secret")),
            key=values["key"],
            confirmed=self.confirmed,
        ).pk
        return Outcome()

    def success_url(self, outcome: Outcome) -> str:
        return self.url("journal_entry", self.pk)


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
        self.edit({name: getattr(entry, own) for name, own in MODEL_FIELDS.items() if name in self.fields})

    def edits(self, values: Json) -> Json:
        """No log says whether a try that got no reply was saved, so a value put back may be an edit too."""
        differing = {name: values[name] for name, now in self.current.items() if values[name] != now}
        return super().edits(values) | (differing if self.retried else {})

    def perform(self) -> Outcome:
        edits = {MODEL_FIELDS[name]: value for name, value in self.edits(self.cleaned_data).items()}
        seen = {own: self.cleaned_data["seen"].get(name) for name, own in MODEL_FIELDS.items()}
        edit_entry(self.viewer, self.pk, edits, seen)
        return Outcome()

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


class ShowEntryForm(ActionForm):
    slug = "show_entry"
    title = submit = "Show to the table"
    instant = True

    entry = Id()

    def prepare(self) -> None:
        self.pk = find_entry(self.viewer, self.number("entry")).pk

    def perform(self) -> Outcome:
        show_entry(self.viewer, self.pk)
        return Outcome()

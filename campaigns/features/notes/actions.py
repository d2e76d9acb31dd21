from campaigns.engine.characters import Character
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Missing
from campaigns.engine.records import Record
from campaigns.features.notes.models import LONGEST_NOTE
from campaigns.features.notes.services import read_note, write_note
from campaigns.store.running import Outcome
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Prose
from campaigns.web.links import offer_links


class NotesForm(EditingForm):
    slug = "notes"
    title = "Notes"
    players = True
    secret = False

    subject = Id()
    text = Prose(10, LONGEST_NOTE, label="Notes")

    def prepare(self) -> None:
        self.record = (
            self.state.get(Record, self.number("subject")) if self.secret else self.character("subject")
        )
        if not isinstance(self.record, Character | Encounter):
            raise Missing("That has no notes.")
        self.title = f"{self.title}: {self.record.name}"
        offer_links(self.viewer, self.fields["text"])
        self.edit({"text": read_note(self.viewer.campaign, self.record.id, secret=self.secret)})

    def perform(self) -> Outcome:
        text, seen = self.cleaned_data["text"], str(self.cleaned_data["seen"].get("text"))
        write_note(self.viewer.campaign, self.record.id, text, secret=self.secret, seen=seen)
        return Outcome()


class RefereeNotesForm(NotesForm):
    slug = "referee_notes"
    title = "Referee's notes"
    intro = "No player ever sees these."
    players = False
    secret = True

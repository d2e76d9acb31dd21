"""The forms that put things on the table's screens, and take them off."""

from django.db import transaction

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.records import Record
from campaigns.features.journal.handouts import dismiss, show_entry, take_back, take_off_screens
from campaigns.features.journal.models import LONGEST_TITLE
from campaigns.features.journal.selectors import find_entry
from campaigns.features.journal.services import add_picture, write_entry
from campaigns.pictures.selectors import portrait_picture
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.fields import Id, Text
from campaigns.web.forms import ActionForm


class HandoutForm(ActionForm):
    instant = True

    entry = Id()

    def prepare(self) -> None:
        self.pk = find_entry(self.viewer, self.number("entry")).pk


class ShowEntryForm(HandoutForm):
    slug = "show_entry"
    title = submit = "Show to the table"

    def perform(self) -> Outcome:
        show_entry(self.viewer, self.pk)
        return Outcome()


class TakeOffScreensForm(HandoutForm):
    slug = "take_off_screens"
    title = submit = "Take off the screens"

    def perform(self) -> Outcome:
        take_off_screens(self.viewer, self.pk)
        return Outcome()


class TakeBackForm(HandoutForm):
    slug = "take_back_entry"
    title = submit = "Take back"
    when_archived = True

    def perform(self) -> Outcome:
        take_back(self.viewer, self.pk)
        return Outcome(warnings=["It is secret again, and gone from the players' journal."])


class DismissHandoutForm(ActionForm):
    slug = "dismiss_handout"
    title = submit = "Close"
    players = instant = True

    showing = Id()

    def perform(self) -> Outcome:
        dismiss(self.viewer, self.cleaned_data["showing"])
        return Outcome()


class ShowPortraitForm(ActionForm):
    """It asks for a title, since the players may not know his name."""

    slug = "show_portrait"
    title = "Show the portrait"
    intro = "It goes on every screen, and stays in the players' journal."
    submit = "Show to the table"
    menus = ("sheet", "fighter")
    section = "sheet"
    order = 72

    who = Id()
    heading = Text(LONGEST_TITLE, label="Title", help_text="What the players know them as.")

    @classmethod
    def offer(cls, viewer: Viewer, subject: Record | None) -> str:
        return cls.title if isinstance(subject, Character) and portrait_picture(viewer, subject) else ""

    def prepare(self) -> None:
        subject = self.character()
        picture = portrait_picture(self.viewer, subject)
        if picture is None:
            raise Refused(f"{subject.name} has no portrait to show.")
        self.picture, self.initial["heading"] = picture, subject.name

    @transaction.atomic
    def perform(self) -> Outcome:
        title, key = self.cleaned_data["heading"], self.cleaned_data["key"]
        same = self.viewer.campaign.journal.filter(
            title=title,
            illustrations__picture=self.picture,
            illustrations__removed=False,
            secret=False,
            archived=False,
        )
        entry = same.first() or write_entry(
            self.viewer, title, "", secret=True, key=key, confirmed=self.confirmed
        )
        add_picture(self.viewer, entry.pk, self.picture)
        show_entry(self.viewer, entry.pk)
        return Outcome()

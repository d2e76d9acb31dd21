from typing import Any

from crispy_forms.layout import Field
from django import forms
from django.db import transaction

from campaigns.engine.errors import Refused
from campaigns.pictures.fields import LIMITS, Pictures
from campaigns.pictures.selectors import shown_picture
from campaigns.pictures.services import delete_earlier_portraits, set_portrait
from campaigns.store.running import Outcome
from campaigns.web.fields import GONE, Id
from campaigns.web.forms import ActionForm

NONE = "none"


class PortraitForm(ActionForm):
    slug = "set_portrait"
    title = "Portrait"
    players = True

    who = Id()
    upload = Pictures(1, label="New picture", help_text=LIMITS)
    chosen = forms.ChoiceField(label="Or choose", required=False, error_messages=GONE)
    forget = forms.BooleanField(label="Delete all but the one that I save, for good", required=False)

    def prepare(self) -> None:
        self.subject = self.character()
        self.title = f"Portrait: {self.subject.name}"
        if self.subject.original:
            self.intro = "A copy that has no portrait of its own shows its original's."
        rows = self.viewer.campaign.portraits.filter(subject=self.subject.id).select_related("picture")
        self.had = {row.picture.digest: row.picture for row in rows.order_by("-pk")}
        self.initial["chosen"] = next((row.picture.digest for row in rows if not row.removed), NONE)
        self.choose("chosen", [(digest, digest) for digest in (*self.had, NONE)])

    def layout(self) -> list[Any]:
        earlier = [Field("chosen", template="campaigns/pictures/_earlier.html"), "forget"]
        return ["upload", *(earlier if self.had else [])]

    @transaction.atomic
    def perform(self) -> Outcome:
        values, campaign = self.cleaned_data, self.viewer.campaign
        if not values["upload"] and not (self.had and values["chosen"]):
            raise Refused("Choose a picture.", "upload")
        uploads, subject = values["upload"], self.subject.id
        set_portrait(campaign, subject, None if uploads else self.had.get(values["chosen"]))
        if values["forget"]:
            delete_earlier_portraits(campaign, subject)  # First, since that may make room for the new one.
        if uploads:
            set_portrait(campaign, subject, uploads[0])
        return Outcome()

    @property
    def earlier(self) -> list[tuple[str, str]]:
        return [(digest, shown_picture(self.viewer, picture).small) for digest, picture in self.had.items()]

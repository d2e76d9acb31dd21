import secrets
from typing import Any

from django import forms

from campaigns.features.transfer.files.schema import CAMPAIGN, CHARACTER, MEGABYTE, MOST_BYTES
from campaigns.web.fields import Text


class JsonFile(forms.FileField):
    """Cleaned to its bytes: up to one more than its format allows, which is enough to refuse it."""

    def __init__(self, format: str, label: str, more: str = "") -> None:
        self.most = MOST_BYTES[format]
        super().__init__(
            label=label,
            help_text=f"The .json file that Export gave you, of up to {self.most // MEGABYTE} MB.{more}",
            allow_empty_file=True,
            error_messages={"required": "Choose a file."},
            widget=forms.FileInput({"accept": ".json,application/json"}),
        )

    def clean(self, data: object, initial: object = None) -> bytes:
        upload = super().clean(data, initial)
        content: bytes = upload.read(min(upload.size, self.most + 1))
        return content


class OnceForm(forms.Form):
    key = forms.RegexField(
        r"^[\w-]{8,64}$", widget=forms.HiddenInput, required=False, initial=lambda: secrets.token_urlsafe(12)
    )

    def renew_key(self) -> None:
        self.data = {**dict(self.data.items()), "key": self.fields["key"].initial()}


class CampaignFileForm(OnceForm):
    file = JsonFile(CAMPAIGN, "Campaign file", " A larger one goes in from the command line.")


class CopyForm(OnceForm):
    name = Text(80, label="The copy's name")

    def clean_key(self) -> str:
        return self.cleaned_data["key"] or secrets.token_urlsafe(12)


class CharacterFileForm(OnceForm):
    file = JsonFile(CHARACTER, "Character file")
    role = forms.ChoiceField(
        label="Bring in as",
        choices={
            "": "What the file says",
            "pc": "A player character",
            "npc": "An NPC",
            "library": "A library NPC",
        },
        required=False,
    )

    def __init__(self, *sent: Any, referee: bool, others: str, undone: int = 0) -> None:
        """`undone` is how many actions an import would keep from being redone, if that needs asking."""
        super().__init__(*sent)
        if others:
            self.fields["file"].help_text += f" Or {others}."
        if not referee:
            del self.fields["role"]
        elif undone:
            self.fields["confirmed"] = forms.BooleanField(
                label=f"Go ahead, and drop the {undone} undone actions for good",
                help_text="They can still be redone, but not after an import.",
                error_messages={"required": "Tick this, or redo them first. Nothing was imported."},
            )

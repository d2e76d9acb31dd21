"""Form fields for sending pictures, and for changing those already sent."""

from collections.abc import Mapping
from typing import Any

from crispy_forms.layout import Div
from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.engine.errors import Refused
from campaigns.pictures.encoding import MEGABYTE, MOST_BYTES, Encoded, check_opening
from campaigns.pictures.formats import OPENING
from campaigns.pictures.isolation import encode_file
from campaigns.pictures.selectors import ShownPicture

LIMITS = f"JPEG, PNG or WebP, of up to {MOST_BYTES // MEGABYTE} MB."


class PictureInput(forms.FileInput):
    allow_multiple_selected = True

    def build_attrs(self, base_attrs: Any, extra_attrs: Any = None) -> dict[str, Any]:
        """What was chosen outlasts a refusal of some other field."""
        attrs = super().build_attrs(base_attrs, extra_attrs)
        return attrs if "aria-invalid" in attrs else attrs | {"hx-preserve": True}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[UploadedFile]:
        return files.getlist(name)  # type: ignore[no-any-return]


class Pictures(forms.Field):
    """Cleaned to a list of encoded pictures. Naming these types makes an iPhone send its HEIC as a JPEG."""

    def __init__(self, most: int, **options: Any) -> None:
        widget = PictureInput({"accept": "image/jpeg,image/png,image/webp", "multiple": most > 1})
        super().__init__(required=False, widget=widget, **options)
        self.most = most

    def clean(self, value: list[UploadedFile]) -> list[Encoded]:
        if len(value) > self.most:
            raise forms.ValidationError(f"That is {len(value)} pictures. Choose {self.most} at most.")
        pictures = []
        try:
            for upload in value:  # All of them first, since encoding one can take seconds.
                check_opening(upload.size or 0, upload.read(OPENING))
                upload.seek(0)
            for upload in value:
                pictures.append(encode_file(upload))
        except Refused as refusal:
            raise forms.ValidationError(f"{Truncator(str(upload)).chars(60)}: {refusal.message}") from None
        return pictures


class PictureRow(Div):  # type: ignore[misc]
    """A picture, and beside it the fields that are about it."""

    def __init__(self, picture: ShownPicture, *fields: str) -> None:
        super().__init__(*fields, css_class="fields")
        self.picture = picture

    def render(self, form: forms.Form, context: Context, **options: Any) -> SafeString:
        values = {"picture": self.picture, "fields": super().render(form, context, **options)}
        return render_to_string("campaigns/pictures/_row.html", values)

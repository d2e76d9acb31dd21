from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.engine.records import Record
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.fields import Text

PAGE_SIZE = 30


@dataclass
class Listing:
    """Records to page through or slice, loaded and redacted only as they are taken."""

    viewer: Viewer
    rows: QuerySet[Any, Any]

    def count(self) -> int:
        return self.rows.count()

    def __len__(self) -> int:
        return self.count()

    def __getitem__(self, span: slice) -> list[Any]:
        records = self.viewer.state.many(Record, self.rows.values_list("number", flat=True)[span])
        shown = (redact(record, self.viewer) for record in records)
        return [each for each in shown if each]

    def page(self, request: HttpRequest) -> Page[Any]:
        return Paginator(self, PAGE_SIZE).get_page(request.GET.get("page"))  # type: ignore[arg-type]


class FindForm(forms.Form):
    words = Text(label="Find by name", required=False)

    @property
    def wanted(self) -> str:
        return str(self.cleaned_data["words"]) if self.is_valid() else ""

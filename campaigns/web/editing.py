import json

from django import forms

from campaigns.engine.errors import Refused, Stale
from campaigns.engine.records import Json
from campaigns.web.forms import ActionForm


class EditingForm(ActionForm):
    """Carries the values that it first showed, so that it saves only what its author changed."""

    seen = forms.JSONField(widget=forms.HiddenInput)

    def edit(self, current: Json) -> None:
        self.current = current
        self.initial = {**current, **self.initial, "seen": current}

    def clean_seen(self) -> Json:
        seen = self.cleaned_data["seen"]
        if not isinstance(seen, dict) or "\\u0000" in json.dumps(seen):
            raise forms.ValidationError("Not the values that the form showed.")
        return seen

    def edits(self, values: Json) -> Json:
        seen = self.cleaned_data["seen"]
        return {
            name: values[name] for name in self.current if name in values and values[name] != seen.get(name)
        }

    def refused(self, refusal: Refused) -> None:
        super().refused(refusal)
        if isinstance(refusal, Stale) and refusal.field in self.current:
            # Its author has now been told, so saving again replaces the newer value.
            seen = self.cleaned_data["seen"] | {refusal.field: self.current[refusal.field]}
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["seen"] = json.dumps(seen)

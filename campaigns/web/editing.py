import json
from typing import Any

import msgspec
from django import forms

from campaigns.engine.errors import KeyReused, Refused, Stale
from campaigns.engine.records import Json
from campaigns.engine.validation.values import check_values
from campaigns.web.forms import ActionForm

DEPTH_IN_A_FILE = 8


class Seen(forms.JSONField):
    widget = forms.HiddenInput

    def to_python(self, value: Any) -> Any:
        """It is logged with the command, so it may hold only what a database and a campaign file can."""
        try:
            seen = msgspec.json.decode(value or "", type=Json)  # Unlike json, it refuses half characters.
            check_values(seen, depth=DEPTH_IN_A_FILE)
        except (msgspec.DecodeError, RecursionError, Refused):
            raise forms.ValidationError("Not the values that the form showed.") from None
        return seen

    def bound_data(self, data: Any, initial: Any) -> Any:
        try:
            return self.to_python(data)
        except forms.ValidationError:
            return None


class EditingForm(ActionForm):
    """Carries the values that it first showed, so that it saves only what its author changed."""

    seen = Seen()

    def edit(self, current: Json) -> None:
        self.current = current
        self.initial = {**current, **self.initial, "seen": current}

    def edits(self, values: Json) -> Json:
        seen = self.cleaned_data["seen"]
        return {
            name: values[name] for name in self.current if name in values and values[name] != seen.get(name)
        }

    def unlogged_edits(self, values: Json) -> Json:
        """Where no log says whether a try that got no reply was saved, a value put back is an edit too."""
        differing = {name: values[name] for name, now in self.current.items() if values[name] != now}
        return self.edits(values) | (differing if self.retried else {})

    def refused(self, refusal: Refused) -> None:
        super().refused(refusal)
        if isinstance(refusal, KeyReused):
            # From now on, a value that has been put back as it was is an edit too.
            self._take_as_seen(self._first_try())
        elif isinstance(refusal, Stale) and refusal.field in self.current:
            # Its author has now been told, so saving again replaces the newer value.
            self._take_as_seen({refusal.field: self.current[refusal.field]})

    def _first_try(self) -> Json:
        """The edits logged under this form's key. A command has them as `values`, or as its own fields."""
        logged = self.viewer.campaign.entries.filter(
            key=self.cleaned_data["key"], author=self.viewer.author.name
        )
        inputs = logged.values_list("inputs", flat=True).first() or {}
        edits = inputs.get("values") or {name: value for name, value in inputs.items() if value is not None}
        return {name: edits[name] for name in self.current if name in edits}

    def _take_as_seen(self, values: Json) -> None:
        self.send_back("seen", json.dumps(self.cleaned_data["seen"] | values))

"""What to forecast. It is all in the address, and every part has a default."""

from contextlib import suppress
from dataclasses import fields
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.engine.characters import Character
from campaigns.engine.errors import Refused
from campaigns.engine.gametime import DAY, span
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from campaigns.web.fields import Number, Picks, Span, Suggesting
from hazards.forecasts.rules.choices import MOST_CHOICES, MOVES, choice_of, offers, read_choice
from hazards.forecasts.rules.radiation import Guesses
from hazards.forecasts.rules.runs import Forecast
from hazards.forecasts.rules.situations import LONGEST, SPANS, Situation, usual_span
from hazards.forecasts.selectors import Prospect
from hazards.radiation.rules.tables import MOST_POINTS

MOST_CHARACTERS = 20


class Within(Span):
    def clean(self, value: Any) -> Any:
        seconds = super().clean(value)
        if seconds and seconds > LONGEST:
            raise forms.ValidationError(f"A forecast looks {LONGEST // DAY} days ahead at most.")
        return seconds


class GuessForm(forms.Form):
    points = Number(0, MOST_POINTS, label="Your points", required=False)
    field = Number(1, MOST_POINTS, label="The field, a round", required=False)
    flare = Number(1, MOST_POINTS, label="The flare, an hour", required=False)

    def guesses(self) -> Guesses:
        self.is_valid()
        return Guesses(**{name: value for name, value in self.cleaned_data.items() if value is not None})


class ForecastForm(forms.Form):
    span = Within(label="Look ahead", required=False, help_text="")
    choice = forms.MultipleChoiceField(label="Compare", required=False, widget=forms.CheckboxSelectMultiple)
    moves = forms.MultipleChoiceField(label="Do", required=False, widget=forms.CheckboxSelectMultiple)
    after = Within(label="After", required=False, help_text="Such as 5 rounds or 2 h. Blank is now.")
    only = Picks(label="Only for", required=False)

    def __init__(self, viewer: Viewer, characters: list[Character], query: QueryDict) -> None:
        super().__init__(query.copy(), auto_id="forecast-%s")
        self.guess = GuessForm(query.copy(), auto_id="forecast-%s")
        guesses = self.guess.guesses()
        everyone: list[Situation] = [redact(Prospect(each, guesses), viewer) for each in characters]
        at_risk = [situation for situation in everyone if situation.dangers]
        self.situations, self.left_out = at_risk[:MOST_CHARACTERS], at_risk[MOST_CHARACTERS:]
        self.safe = [situation for situation in everyone if not situation.dangers]
        self.offered, self.usual = offers(self.situations)
        self._fill_in_guesses(guesses)
        self._fill_in_span()
        self._fill_in_choices()

    def _fill_in_guesses(self, guesses: Guesses) -> None:
        guessed = {name for situation in self.situations for name in situation.guessed}
        for name in (each.name for each in fields(Guesses)):
            if name not in guessed:
                del self.guess.fields[name]
                self.guess.errors.pop(name, None)
            elif not self.guess.data.get(name):
                self.guess.data[name] = getattr(guesses, name)  # type: ignore[index]

    def _fill_in_span(self) -> None:
        self.seconds = usual_span(self.situations)
        if not self.data.get("span", "").strip():
            self.data["span"] = span(self.seconds)  # type: ignore[index]
        with suppress(forms.ValidationError):  # The titles of the choices need it before the form is cleaned.
            self.seconds = self.fields["span"].clean(self.data["span"])
        self.fields["span"].widget = Suggesting(map(span, SPANS))

    def _fill_in_choices(self) -> None:
        fitting = [move for move in MOVES.values() if any(map(move.fits, self.situations))]
        self._offer("moves", [(move.key, move.label(self.situations[0])) for move in fitting])
        self._offer("only", [(each.character.id, each.character.name) for each in self.situations])
        self.bad_choice = ""
        try:
            asked = [read_choice(key) for key in self["choice"].data[: 2 * MOST_CHOICES]]
        except Refused as refusal:
            asked, self.bad_choice = [], refusal.message
        asked = [choice.as_it_affects(self.situations) for choice in asked]
        # One that the game has overtaken, such as leaving a field that is gone, is dropped.
        self.chosen = [c for c in asked if not c.steps or any(map(c.taken_in, self.situations))] or self.usual
        self._show_chosen()

    def _offer(self, name: str, choices: list[tuple[Any, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def _show_chosen(self) -> None:
        self.chosen = list(dict.fromkeys(self.chosen))
        listed = dict.fromkeys([*self.offered, *self.chosen])
        self._offer(
            "choice", [(choice.key, choice.title(self.situations, self.seconds)) for choice in listed]
        )
        assert isinstance(self.data, QueryDict)
        self.data.setlist("choice", [choice.key for choice in self.chosen])

    def clean(self) -> None:
        values = self.cleaned_data
        own = bool(values.get("moves"))
        if self.bad_choice:
            self.errors.pop("choice", None)
            self.add_error("choice", self.bad_choice)
        elif len(self.chosen) + own > MOST_CHOICES:
            self.add_error("choice", f"Compare {MOST_CHOICES} choices at most.")
        if not own and "moves" not in self.errors and (values.get("after") or values.get("only")):
            self.add_error("moves", "Tick what is to be done.")
        if own and not self.errors:
            self._add_own_choice(dict.fromkeys(values["moves"], values["after"] or 0), values["only"])

    def _add_own_choice(self, delays: dict[str, int], only: list[int]) -> None:
        try:
            choice = choice_of(delays, only)
        except Refused as refusal:
            raise forms.ValidationError({"moves": refusal.message}) from None
        if not any(map(choice.taken_in, self.situations)):
            raise forms.ValidationError({"only": "That cannot be done for anyone chosen."})
        self.chosen.append(choice)
        self._show_chosen()
        for name in ("moves", "after", "only"):
            self.data.pop(name, None)  # type: ignore[attr-defined]

    def forecast(self) -> Forecast | None:
        if not (self.is_valid() and not self.guess.errors and self.situations):
            return None
        return Forecast(self.situations, self.chosen, self.seconds)

    def query(self) -> str:
        """What asks for this very forecast again."""
        query = QueryDict(mutable=True)
        query["span"] = self.data["span"]
        query.setlist("choice", [choice.key for choice in self.chosen])
        query.update({name: str(self.guess.data[name]) for name in self.guess.fields})
        return query.urlencode()

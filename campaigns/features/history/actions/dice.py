"""Typing real dice, correcting them, and rerolling."""

from typing import Any

from crispy_forms.layout import Field
from django import forms

from campaigns.engine.characters import Character
from campaigns.engine.dice import Faces, maker_of
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.typed_dice import LONGEST, write_faces
from campaigns.store import services
from campaigns.store.running import Outcome, rolls_made
from campaigns.visibility import redact
from campaigns.visibility.waiting import WantedRoll
from campaigns.web.fields import GONE, Id, Text
from campaigns.web.forms import ActionForm

MOST_CORRECTABLE = 40


class RerollForm(ActionForm):
    slug = "reroll"
    title = submit = "Reroll"
    players = instant = True

    entry = Id()
    name = forms.CharField(max_length=300, widget=forms.HiddenInput)

    def perform(self) -> Outcome:
        values = self.cleaned_data
        return services.reroll(
            self.viewer, values["entry"], values["name"], values["key"], confirmed=self.confirmed
        )


class DraftForm(ActionForm):
    draft = Text(64, widget=forms.HiddenInput)


class AppRollsForm(DraftForm):
    slug = "app_rolls"
    title = submit = "Let the app roll"
    players = instant = True

    name = forms.CharField(max_length=300, widget=forms.HiddenInput)
    rest = forms.BooleanField(required=False, widget=forms.HiddenInput)

    def perform(self) -> Outcome:
        values = self.cleaned_data
        return services.supply_roll(
            self.viewer, values["draft"], values["name"], None, rest=values["rest"], confirmed=self.confirmed
        )


class DiscardDraftForm(DraftForm):
    slug = "discard_draft"
    title = submit = "Discard"
    instant = True

    def perform(self) -> Outcome:
        services.discard_draft(self.viewer, self.cleaned_data["draft"])
        return Outcome()


class TypeRollForm(DraftForm):
    slug = "type_roll"
    title = "Type a roll"
    submit = ""
    players = True

    name = forms.CharField(max_length=300, widget=forms.HiddenInput)
    faces = forms.CharField(required=False, strip=False)

    def prepare(self) -> None:
        self.roll = roll = self._wanted()
        faces = self.fields["faces"]
        faces.label = f"{roll.who + ': ' if roll.who else ''}{roll.purpose}, {roll.dice}"
        faces.label += f" ({roll.note})" if roll.note else ""
        attributes = {"placeholder": f"such as {roll.example}", "inputmode": "decimal", "autocomplete": "off"}
        faces.widget.attrs |= attributes | {"data-grab": "", "enterkeyhint": "send"}
        self.initial["faces"] = roll.kept

    def _wanted(self) -> WantedRoll:
        if isinstance(roll := self.given.get("roll"), WantedRoll):
            return roll
        draft = self.viewer.campaign.drafts.filter(key=str(self.given.get("draft")).replace("\0", "")).first()
        shown = redact(draft, self.viewer) if draft else None
        for roll in shown.rolls if shown else ():
            if roll.name == self.given.get("name"):
                return roll  # type: ignore[no-any-return]
        raise Stale("That roll has already been made, or discarded.")

    def layout(self) -> list[Any]:
        return [Field("faces", template="campaigns/history/_faces.html")]

    def perform(self) -> Outcome:
        values = self.cleaned_data
        return services.supply_roll(
            self.viewer, values["draft"], values["name"], values["faces"], confirmed=self.confirmed
        )

    def refused(self, refusal: Refused) -> None:
        self.add_error("faces", refusal.message)


class CorrectRollForm(ActionForm):
    slug = "correct_roll"
    title = "Correct a typed roll"
    submit = "Run it again"
    intro = "The action runs again with these faces. Its other dice keep theirs."

    entry = Id(required=False)
    draft = Text(64, widget=forms.HiddenInput, required=False)
    name = forms.ChoiceField(label="Roll", widget=forms.RadioSelect, error_messages=GONE)
    faces = Text(LONGEST, label="What the dice really showed")

    def prepare(self) -> None:
        self.of: int | str = self.number("entry") or str(self.given.get("draft"))
        _, attempt = services.attempt_at(self.viewer.campaign, self.of)
        made = rolls_made(self.viewer.campaign, attempt)
        typed = {name: faces for name, faces in made.items() if faces.typed}
        if not typed:
            raise Refused("The latest action has no typed roll. Undo back to the one that has.")
        offered = {name: self._label(name, faces) for name, faces in list(typed.items())[-MOST_CORRECTABLE:]}
        self.choose("name", offered.items())
        self.initial["name"] = next(reversed(offered))

    def _label(self, name: str, faces: Faces) -> str:
        purpose, who = maker_of(name)
        character = self.state.find(Character, who)
        whose = f"{character.name}: " if character else ""
        return f"{whose}{purpose}, {faces.pool}: {write_faces(faces.dice) or faces.total}"

    def layout(self) -> list[Any]:
        return ["name", "faces"]

    def perform(self) -> Outcome:
        values = self.cleaned_data
        return services.correct_roll(
            self.viewer, self.of, values["name"], values["faces"], values["key"], confirmed=self.confirmed
        )

    def refused(self, refusal: Refused) -> None:
        refusal.field = "faces"
        super().refused(refusal)

"""Undo, prompts and real dice."""

from typing import Any

from crispy_forms.layout import Field
from django import forms
from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from campaigns.engine.characters import Character
from campaigns.engine.dice import Faces, maker_of
from campaigns.engine.errors import Missing, Refused, Stale
from campaigns.engine.prompts import Answer, CancelPrompt, open_prompt, question_of
from campaigns.engine.typed_dice import LONGEST, write_faces
from campaigns.store import services, undo
from campaigns.store.models import Entry, Standing
from campaigns.store.running import Outcome, rolls_made
from campaigns.visibility import redact
from campaigns.visibility.waiting import WantedRoll
from campaigns.web.fields import GONE, Id, Modified, Text, chips
from campaigns.web.forms import ActionForm
from campaigns.web.menus import Tab

Tab("Log", "log", 60)

MOST_CORRECTABLE = 40
MOST_LISTED = 6


def _listed(entries: QuerySet[Entry]) -> str:
    titles, count = entries.values_list("title", flat=True)[:MOST_LISTED], entries.count()
    return f"{count} action{pluralize(count)}: {'; '.join(titles)}{'…' if count > MOST_LISTED else '.'}"


class UndoForm(ActionForm):
    slug = "undo"
    title = submit = "Undo"
    instant = True

    entry = Id(required=False)

    def perform(self) -> Outcome:
        undo.undo(self.viewer, self.cleaned_data["entry"] or 0)
        return Outcome()


class UndoBackForm(ActionForm):
    slug = "undo_back"
    title = "Undo back to here"
    submit = "Undo them"

    entry = Id()
    back_to = Id()

    def prepare(self) -> None:
        back_to = self.number("back_to") or 0
        stack = self.viewer.campaign.entries.filter(standing=Standing.DONE, number__gte=back_to)
        self.initial["entry"] = undo.latest(self.viewer.campaign, None).number
        self.intro = f"This undoes {_listed(stack.order_by('-number'))}"

    def perform(self) -> Outcome:
        undo.undo(self.viewer, self.cleaned_data["entry"], self.cleaned_data["back_to"])
        return Outcome()


class RedoForm(ActionForm):
    slug = "redo"
    title = submit = "Redo"
    instant = True

    entry = Id(required=False)

    def perform(self) -> Outcome:
        undo.redo(self.viewer, self.cleaned_data["entry"] or 0)
        return Outcome()


class PlayOnForm(ActionForm):
    slug = "play_on"
    title = "Play on from here"
    submit = "Drop them and play on"

    entry = Id()

    def prepare(self) -> None:
        undone = self.viewer.campaign.entries.filter(standing=Standing.UNDONE).order_by("number")
        self.intro = f"Then there is no redoing {_listed(undone)}"

    def perform(self) -> Outcome:
        undo.play_on(self.viewer, self.cleaned_data["entry"])
        return Outcome()


class AnswerForm(ActionForm):
    slug = "answer"
    title = submit = "Answer"
    makes = Answer
    players = instant = True

    prompt = Id()
    choice = Text(40, widget=forms.HiddenInput)


class ModifiedAnswerForm(ActionForm, Modified):
    slug = "answer_with"
    title = submit = "Answer"
    makes = Answer
    players = amendable = True

    prompt = Id()
    choice = forms.ChoiceField(label="Answer", widget=forms.RadioSelect, error_messages=GONE)

    def prepare(self) -> None:
        prompt = open_prompt(self.state, self.number("prompt") or 0)
        shown = redact(prompt, self.viewer.at(self.state))
        legal = [(option.value, option.label) for option, _ in shown.options if not option.why_not]
        if not legal:
            raise Missing("That prompt is not yours to answer.")
        self.title, self.intro = shown.title, shown.text
        self.choose("choice", legal)
        self.initial["choice"] = legal[0][0]
        question = question_of(self.state, prompt)
        extras = self.offer_ticks(self.state, question.roller(self.state, prompt), question.effect_targets)
        self.extras = extras if shown.modifiable else []

    def layout(self) -> list[Any]:
        return [chips("choice"), *self.extras]


class CancelPromptForm(ActionForm):
    slug = "cancel_prompt"
    title = submit = "Cancel the prompt"
    makes = CancelPrompt
    instant = True

    prompt = Id()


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
        return [Field("faces", template="campaigns/log/_faces.html")]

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

"""Answering a prompt, or cancelling it."""

from typing import Any

from django import forms

from campaigns.engine.errors import Missing
from campaigns.engine.prompts import Answer, CancelPrompt, open_prompt, question_of
from campaigns.visibility import redact
from campaigns.web.fields import GONE, Id, Modified, Text, chips
from campaigns.web.forms import ActionForm


class AnswerForm(ActionForm):
    slug = "answer"
    title = submit = "Answer"
    makes = Answer
    players = instant = True

    prompt = Id()
    choice = Text(widget=forms.HiddenInput)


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

"""Undo and redo."""

from django.db.models import QuerySet
from django.template.defaultfilters import pluralize

from campaigns.store import undo
from campaigns.store.models import Entry, Standing
from campaigns.store.running import Outcome
from campaigns.web.fields import Id
from campaigns.web.forms import ActionForm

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

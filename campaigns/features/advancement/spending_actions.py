"""The forms that spend an Advance or take one back. Most are sent by a button on the page of Advances."""

from django import forms
from django.http import QueryDict

from campaigns.characters.rules.advances.counting import BY_HAND
from campaigns.characters.rules.advances.spending import ChooseOwed, SpendAdvance, TakeBackAdvance
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.records import Json
from campaigns.web.fields import Id, Text
from campaigns.web.forms import ActionForm


class AdvanceForm(ActionForm):
    """An action on one Advance of a character whom the viewer acts for."""

    who = Id()
    advance = Id()

    def prepare(self) -> None:
        self.character()


class SpendAdvanceForm(AdvanceForm):
    slug = "spend_advance"
    title = submit = "Spend an Advance"
    makes = SpendAdvance
    players = instant = True

    way = Text(max_length=40, widget=forms.HiddenInput)
    chosen = Text(max_length=200, widget=forms.HiddenInput, required=False)
    also = Text(max_length=200, widget=forms.HiddenInput, required=False)

    def prepare(self) -> None:
        """The page's ticks share one name. Each needs a field of its own, to outlast a question."""
        super().prepare()
        if self.is_bound and isinstance(self.given, QueryDict):
            names = [name for name in self.given.getlist("chosen") if name.strip()]
            if len(names) > 2:
                raise Refused(f"Choose two, not {len(names)}.")
            for field, name in zip(("chosen", "also"), names, strict=False):
                self.send_back(field, name)

    def command(self, values: Json) -> Command:
        chosen = [name for name in (values["chosen"], values["also"]) if name]
        if any(len(name) > 80 for name in chosen):
            raise Refused("That name is too long: 80 characters at most.")
        return SpendAdvance(who=values["who"], number=values["advance"], way=values["way"], chosen=chosen)


class CountAdvanceForm(AdvanceForm):
    slug = "count_advance"
    title = submit = "Count it as spent"
    intro = "For an Advance that was applied by editing the sheet. Nothing else changes."
    makes = SpendAdvance

    note = Text(max_length=80, label="What it bought", required=False)

    def command(self, values: Json) -> Command:
        chosen = [values["note"]] if values["note"] else []
        return SpendAdvance(who=values["who"], number=values["advance"], way=BY_HAND, chosen=chosen)


class ChooseOwedForm(AdvanceForm):
    slug = "choose_for_advance"
    title = submit = "Choose what an Advance gives"
    makes = ChooseOwed
    players = instant = True

    entry = Text(max_length=200, widget=forms.HiddenInput, required=False)

    def command(self, values: Json) -> Command:
        return ChooseOwed(who=values["who"], number=values["advance"], entry=values["entry"])


class TakeBackAdvanceForm(AdvanceForm):
    slug = "take_back_advance"
    title = submit = "Take back"
    makes = TakeBackAdvance
    players = instant = True

    shown = Text(max_length=80, widget=forms.HiddenInput, required=False)

    def command(self, values: Json) -> Command:
        return TakeBackAdvance(who=values["who"], number=values["advance"], shown=values["shown"])

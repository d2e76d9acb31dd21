from typing import Any

from django import forms

from campaigns.engine.commands import Command
from campaigns.engine.records import Json, Record
from campaigns.features.random_tables.rules.dice import MOST_ROWS
from campaigns.features.random_tables.rules.reading import LONGEST_TABLE
from campaigns.features.random_tables.rules.tables import ArchiveTable, RandomTable, RollOnTable, WriteTable
from campaigns.features.random_tables.selectors import table_names
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.editing import EditingForm
from campaigns.web.fields import Id, Number, Pick, Prose, Text, chips
from campaigns.web.forms import ActionForm


class WriteTableForm(ActionForm):
    slug = "write_random_table"
    title = "New table"
    makes = WriteTable
    wide = True

    name = Text()
    text = Prose(
        14,
        LONGEST_TABLE,
        label="Results",
        required=True,
        help_text=(
            "One to a line: plain, or numbered like “1-3 Pirates”. Dice such as 2d6 can head them. "
            f"Paste from a book, a spreadsheet or Markdown, up to {MOST_ROWS:,} rows."
        ),
    )

    def success_url(self, outcome: Outcome) -> str | None:
        return self.url("random_table", outcome.added[0].id)


class EditTableForm(WriteTableForm, EditingForm):
    slug = "edit_random_table"
    title = "Edit the table"

    table = Id()

    def prepare(self) -> None:
        table = self.state.get(RandomTable, self.number("table"))
        self.edit({"name": table.name, "text": table.text})

    def command(self, values: Json) -> Command:
        edits = self.edits(values)
        return WriteTable(
            table=values["table"], seen={name: values["seen"].get(name) for name in edits}, **edits
        )

    def success_url(self, outcome: Outcome) -> None:
        return None


class DeleteTableForm(ActionForm):
    slug = "delete_random_table"
    title = submit = "Delete"
    makes = ArchiveTable
    instant = True

    table = Id()


class RestoreTableForm(DeleteTableForm):
    slug = "restore_random_table"
    title = submit = "Restore"

    def command(self, values: Json) -> Command:
        return ArchiveTable(table=values["table"], archived=False)


class RollOnTableForm(ActionForm):
    slug = "roll_on_table"
    title = "Roll on a table"
    submit = "Roll"
    makes = RollOnTable
    amendable = True
    menus = ("tools",)
    hotkey = "j"

    table = Pick(widget=forms.RadioSelect)
    modifier = Number(required=False)
    secret = forms.BooleanField(label="Secret: only referees see it", initial=True, required=False)
    encounter = Id(required=False)

    @classmethod
    def offer(cls, viewer: Viewer, subject: Record | None) -> str:
        return cls.title if table_names(viewer) else ""

    def prepare(self) -> None:
        tables = table_names(self.viewer)
        self.choose("table", tables)
        self.initial["table"] = self.number("table") or (tables[0][0] if tables else None)
        if not tables:
            self.intro, self.submit = "There is no table yet. Write one under Adventures, in Tables.", ""

    def layout(self) -> list[Any]:
        return [chips("table"), "modifier", "secret"]


class QuickTableRollForm(ActionForm):
    slug = "quick_table_roll"
    title = submit = "Roll"
    instant = True

    table = Id()
    openly = forms.BooleanField(widget=forms.HiddenInput, required=False)

    def command(self, values: Json) -> Command:
        return RollOnTable(table=values["table"], secret=not values["openly"])

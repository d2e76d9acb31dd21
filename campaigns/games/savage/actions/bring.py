"""Check what was read of a savaged.us export, and save it as a character."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Self

import msgspec
from django import forms

from campaigns.characters.actions.sheets import ROLES
from campaigns.characters.offers import rows_for
from campaigns.characters.sources import SHEET_REPORTS, SOURCES, ForeignFile
from campaigns.engine.ability_names import AbilityTable
from campaigns.engine.characters import Role
from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.games import Game
from campaigns.engine.records import Json
from campaigns.engine.validation.values import at, check_values
from campaigns.games.savage.actions.corrections import BlockFields, Corrections
from campaigns.games.savage.reports import reservations, understood
from campaigns.games.savage.rules.blocks import Received, block_of, edition_of
from campaigns.games.savage.rules.bringing import BringCharacter, received_export
from campaigns.games.savage.rules.fitting import fitted_block
from campaigns.games.savage.rules.pasting import import_of
from campaigns.games.savage.rules.sheet import Savage
from campaigns.games.savage.statblocks.block import StatBlock
from campaigns.games.savage.statblocks.gear import Catalogue
from campaigns.games.savage.statblocks.savaged_us.gear import with_figures
from campaigns.games.savage.statblocks.savaged_us.reader import block_from
from campaigns.games.savage.statblocks.savaged_us.schema import Export, is_export, read_export
from campaigns.store.running import Outcome
from campaigns.store.services import perform
from campaigns.store.viewer import Viewer
from campaigns.web.fields import chips
from campaigns.web.forms import ActionForm

LONGEST_EXPORT = 200_000  # In characters, of the parts that are read.
LEFT_BEHIND = (
    "The export's descriptions, pictures and journal are left behind. "
    "The character starts unhurt, with full Bennies and Power Points."
)


def _read_for(viewer: Viewer, export: Export) -> tuple[StatBlock, Catalogue]:
    """By the rows that the viewer may know of."""
    rows = {name: row.gear() for name, row in rows_for(viewer).items()}
    return fitted_block(export, rows, viewer.game, viewer.state.ability_table(viewer.referee)), rows


class ExportCorrections(Corrections):
    makes = BringCharacter
    from_text = False

    def receive(self, block: StatBlock, table: AbilityTable) -> Received:
        return received_export(block, self.game, table)

    def known_gear(self) -> Collection[str]:
        return with_figures(self.block) | set(self.catalogue)


class BringForm(BlockFields, ActionForm):
    """It carries the parts of the export that were read, so nothing is stored until it is sent."""

    slug = "bring_character"
    game = "savage"
    title = "Check what was read"
    intro = LEFT_BEHIND
    bounds_from = (Savage, BringCharacter)
    players = wide = True

    export = forms.CharField(widget=forms.HiddenInput)
    role = forms.ChoiceField(
        label="Save as", choices=ROLES | {"library": "Library NPC"}, widget=forms.RadioSelect
    )

    def __init__(self, viewer: Viewer, given: Mapping[str, Any], *, bound: bool = False) -> None:
        if not 0 < len(text := given.get("export", "")) <= LONGEST_EXPORT:
            raise Refused("Choose a file first, with “Import a character” on the Characters page.")
        with at("This form is damaged"):
            check_values(document := msgspec.json.decode(text))
        self.block, self.catalogue = _read_for(viewer, read_export(document))
        super().__init__(viewer, given, bound=bound)

    def prepare(self) -> None:
        self.initial["role"] = self.given.get("role")
        if not self.viewer.referee:
            del self.fields["role"]
        blank = {name: self.fields.pop(name) for name in BlockFields.base_fields}
        self.part = ExportCorrections(self, self.block, 0, self.catalogue)
        self.part.add_fields(blank, "", one_of_several=False)
        self.fields["skills"].widget.attrs["rows"] = 4  # A hero has many, and a phone is narrow.

    def layout(self) -> list[Any]:
        return [self.part.layout(), chips("role") if self.viewer.referee else None]

    def clean(self) -> None:
        self.part.clean()

    def command(self, values: Json) -> Command:
        return self.part.command(values.get("role", "pc"))

    def success_url(self, outcome: Outcome) -> str:
        return self.url("sheet", outcome.added[0].id)


class SavagedUsExport(ForeignFile):
    title = "an export from savaged.us"
    game_title = "Savage Worlds"

    def __init__(self, export: Export) -> None:
        self.export, self.text = export, msgspec.json.encode(export).decode()
        if len(self.text) > LONGEST_EXPORT:
            raise Refused("This savaged.us export holds too much for one character.")

    @classmethod
    def read(cls, document: Json) -> Self | None:
        return cls(read_export(document)) if is_export(document) else None

    def _role(self, chosen: Role | None) -> Role:
        return chosen or ("pc" if self.export.player_character else "library")

    def preview(self, viewer: Viewer, role: Role | None) -> ActionForm:
        return BringForm(viewer, {"export": self.text, "role": self._role(role)})

    def understood(self) -> Json:
        """Pace and Bennies are as the export has them, though a sheet works both out."""
        stated, block = block_from(self.export, {}), fitted_block(self.export, {}, None, AbilityTable([]))
        printed = replace(block, pace=stated.pace, bennies=stated.bennies, edition="")
        return understood(printed, edition_of(block), with_figures(block))

    def save(self, referee: Viewer, role: Role | None) -> Outcome:
        block, rows = _read_for(referee, self.export)
        game, table = referee.game, referee.state.ability_table()
        received = received_export(block, game, table)
        command = import_of(received, game, rows, self._role(role), BringCharacter)
        outcome = perform(referee, command, confirmed=False)
        left = [f"Left behind: {text}" for text in received.block.unread]
        known = with_figures(block) | set(rows)
        said = [LEFT_BEHIND, *left, *reservations(received.block, known, game, table)]
        return replace(outcome, warnings=[*said, *outcome.warnings])


def _report(sheet: Savage, game: Game[Any]) -> Json:
    return understood(block_of(sheet), game)


SOURCES.add("savaged.us", SavagedUsExport, "savage")
SHEET_REPORTS.add("savage", _report)

"""Changing the campaign's settings and house tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import msgspec

from campaigns.engine.commands import Command
from campaigns.engine.errors import Refused
from campaigns.engine.events import EventType
from campaigns.engine.options import HOUSE_TABLES, SETTINGS
from campaigns.engine.play import Play
from campaigns.engine.records import Json, Name

MOST_DOUBTS = 4

SET = EventType("campaign.setting", "table", "{setting}: {value}.", audience="referee")
TABLE_EDITED = EventType("campaign.table", "table", "The {table} table is {how}.", audience="referee")


@dataclass(kw_only=True)
class ChangeSettings(Command):
    code = "change_settings"
    label = "Change settings"
    waits = False

    values: Json

    def run(self, play: Play) -> None:
        offered = SETTINGS.of(play.game)
        for key, value in self.values.items():
            setting = offered.get(key)
            if setting and setting.bounds and not setting.allows(value):
                raise Refused(f"{setting.label}: {setting.bounds.message}", key)
            if setting is None or not setting.allows(value):
                raise Refused(f"{play.game.title} has no setting “{key}” that can be “{value}”.")
            if value != play.setting(setting):
                play.world.settings[key] = value
                play.log(SET, setting=setting.label, value=setting.word(value))


@dataclass(kw_only=True)
class EditHouseTable(Command):
    code = "edit_house_table"
    label = "Edit a house table"
    waits = False

    table: Name
    rows: list[Json] | None  # None resets it.

    def run(self, play: Play) -> None:
        if (table := HOUSE_TABLES.of(play.game).get(self.table)) is None:
            raise Refused(f"{play.game.title} has no house table “{self.table}”.")
        if self.rows is None:
            if play.world.tables.pop(table.key, None) is None:
                raise Refused("That table already has its default rows.")
        else:
            play.world.tables[table.key] = self.rows
            try:
                table.check(play.table(table))
            except msgspec.ValidationError as error:
                raise Refused(f"A row cannot be used: {error}.") from None
            if table.doubts:
                _warn_of(play, table.doubts(play, play.table(table)))
        play.log(TABLE_EDITED, table=table.title, how="reset" if self.rows is None else "edited")


def _warn_of(play: Play, doubts: Iterator[str]) -> None:
    for doubt in islice(doubts, MOST_DOUBTS):
        play.warn(doubt)
    if next(doubts, None):
        play.warn("There is more to check. Put these right, and save again to see it.")

"""A table as a record, so that writing, deleting and rolling on it can all be undone."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from campaigns.engine.bounds import Bonus, DiceText
from campaigns.engine.commands import Command
from campaigns.engine.dice import RollRequest, modifiers
from campaigns.engine.encounters import Encounter
from campaigns.engine.errors import Overwriting, Refused, Stale
from campaigns.engine.events import EventType
from campaigns.engine.ids import EncounterId, Id, RefersTo
from campaigns.engine.play import Play
from campaigns.engine.records import Json, Name, Record
from campaigns.engine.state import State
from campaigns.features.random_tables.rules.dice import MOST_ROWS, REAL_DICE, read_dice
from campaigns.features.random_tables.rules.reading import LONGEST_TABLE, Row, read_table

MOST_TABLES = 200

TableId = Annotated[Id, RefersTo("random_table")]
TableText = Annotated[str, Meta(max_length=LONGEST_TABLE)]

WRITTEN = EventType(
    "random_table.written", "table", "The table {name} has {rows:row}, on {dice}.", audience="referee"
)
SHELVED = EventType("random_table.shelved", "table", "The table {name} is {how}.", audience="referee")
ROLLED = EventType("random_table.rolled", "roll", "{name} ({total}): {result}")


@dataclass(kw_only=True)
class RandomTable(Record):
    kind = "random_table"

    text: TableText = ""  # As it was typed, to be edited. A roll reads only what follows.
    dice: DiceText = ""
    rows: Annotated[list[Row], Meta(max_length=MOST_ROWS)] = field(default_factory=list)

    def row_for(self, total: int) -> Row:
        """A total beyond either end counts as that end."""
        return next((row for row in self.rows if total <= row.high), self.rows[-1])


def _check_place(play: Play, table: RandomTable, field: str | None = None) -> None:
    others = [other for other in play.all(RandomTable) if other is not table]
    if any(other.name.casefold() == table.name.casefold() for other in others):
        raise Refused(f"There is already a table called {table.name}.", field)
    if len(others) >= MOST_TABLES:
        raise Refused(f"A campaign holds {MOST_TABLES} tables. Delete one first.")


@dataclass(kw_only=True)
class TableCommand(Command):
    waits = False
    aside = True


@dataclass(kw_only=True)
class WriteTable(TableCommand):
    """With no table named it makes one. Only the values that are given change."""

    code = "write_random_table"
    label = "Write a table"

    table: TableId | None = None
    name: Name | None = None
    text: TableText | None = None
    seen: Json = field(default_factory=dict)  # What the author took those values to be.

    def run(self, play: Play) -> None:
        table = play.add(RandomTable()) if self.table is None else play.get(RandomTable, self.table)
        for name in ("name", "text"):
            now = getattr(table, name)
            if name in self.seen and now not in (self.seen[name], getattr(self, name)):
                raise Overwriting(now, name)
        before = (table.name, table.text)
        table.name = table.name if self.name is None else self.name
        if not table.name.strip():
            raise Refused("A table needs a name.", "name")
        if not table.archived:
            _check_place(play, table, "name")
        if self.text is not None or not table.rows:
            self._read(play, table, self.text or "")
        if before == (table.name, table.text):
            raise Refused("Nothing was changed.")
        play.log(WRITTEN, touching=[table], name=table.name, rows=len(table.rows), dice=table.dice)

    def _read(self, play: Play, table: RandomTable, text: str) -> None:
        try:
            reading = read_table(text)
        except Refused as refusal:
            raise Refused(refusal.message, "text") from None
        table.text, table.dice, table.rows = text, str(reading.dice), reading.rows
        for remark in reading.remarks:
            play.warn(remark)


@dataclass(kw_only=True)
class ArchiveTable(TableCommand):
    code = "archive_random_table"
    label = "Delete or restore a table"

    table: TableId
    archived: bool = True

    def run(self, play: Play) -> None:
        table, how = play.get(RandomTable, self.table), "deleted" if self.archived else "restored"
        if table.archived == self.archived:
            raise Stale(f"{table.name} is already {how}.")
        table.archived = self.archived
        if not table.archived:
            _check_place(play, table)
        play.log(SHELVED, touching=[table], name=table.name, how=how)


@dataclass(kw_only=True)
class RollOnTable(TableCommand):
    code = "roll_on_table"
    label = "Roll on a table"

    table: TableId
    modifier: Bonus = 0
    secret: bool = True
    encounter: EncounterId | None = None  # Whose log it joins. By default, the running fight's.

    def title(self, state: State) -> str:
        return f"Roll on {state.get(RandomTable, self.table).name}"

    def run(self, play: Play) -> None:
        table = play.get(RandomTable, self.table)
        if table.archived:
            raise Stale(f"{table.name} has been deleted. Restore it to roll on it.")
        dice = read_dice(table.dice)
        if dice.digits and self.modifier:
            raise Refused("A d66 is read as two digits, so it takes no modifier.", "modifier")
        roll = play.roll(
            RollRequest(
                "Table",
                dice.pool,
                modifiers=modifiers(("", dice.bonus), ("Modifier", self.modifier)),
                secret=self.secret,
                by_app=dice.sides not in REAL_DICE,
            )
        )
        total = dice.total(roll)
        encounter = play.find(Encounter, self.encounter)
        # An encounter that players cannot see would make an open roll secret.
        if encounter is None or not (self.secret or encounter.public):
            encounter = play.fight
        play.log(
            ROLLED,
            rolls=[roll],
            within=[encounter] if encounter else [],
            secret=self.secret,
            name=table.name,
            total=total,
            result=table.row_for(total).result,
        )

"""What a step from one format to the next can change."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from campaigns.engine.records import Json


class Difference(NamedTuple):
    """Something that the referee is told of a record, such as “Parry 6 → 7, for Block”."""

    text: str
    of_gear: bool = False


class Step:
    """Each method changes plain JSON in place. A step that only lets new things be stored overrides none.

    Once released it must do the same for ever, so it imports no rule, record or wording.
    """

    kinds: Collection[str] = ()  # Of the records that it changes, as they are called before it.
    fields: Collection[str] = ()  # All that `record` reads or changes, if it is only some.

    def __init__(self, game: str) -> None:
        self.game = game

    def made(self, record: Json, entry: int) -> None:
        """Learn which log entry made a record, before `record` sees it. `command` has seen that entry."""

    def record(self, record: Json) -> None:
        """Upgrade a record of one of the `kinds`. The log's changes to it are worked out from this."""

    def differences(self, before: Json, after: Json) -> Iterable[Difference]:
        """The figures that `record` has changed, or that today's rules work out differently."""
        return ()

    def command(self, entry: Json) -> None:
        """Upgrade the `command` and `inputs` of a log entry, or of a draft's attempt."""

    def event(self, event: Json) -> None:
        """Upgrade an event's `kind`, `facts` and `rolls`, in the log or in a draft."""

    def equipment(self, row: Json) -> None:
        """Upgrade a campaign file's row of equipment. The database's rows need a data migration."""

"""What a step from one format to the next can change."""

from collections.abc import Collection
from typing import ClassVar

from campaigns.engine.records import Json


class Step:
    """Each method changes plain JSON in place. A step that only lets new things be stored overrides none.

    Once released it must do the same for ever, so it imports no rule, record or wording.
    """

    kinds: ClassVar[Collection[str]] = ()  # Of the records that it changes, as they are called before it.

    def __init__(self, game: str) -> None:
        self.game = game

    def record(self, record: Json) -> None:
        """Upgrade a record of one of the `kinds`. The log's changes to it are worked out from this."""

    def command(self, entry: Json) -> None:
        """Upgrade the `command` and `inputs` of a log entry, or of a draft's attempt."""

    def event(self, event: Json) -> None:
        """Upgrade an event's `kind`, `facts` and `rolls`, in the log or in a draft."""

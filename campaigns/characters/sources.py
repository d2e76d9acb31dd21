"""Characters from files. A game registers what reads another program's, and what a dry run prints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Self

from campaigns.engine.characters import Role
from campaigns.engine.records import Json
from campaigns.engine.registry import Registry
from campaigns.store.running import Outcome
from campaigns.store.viewer import Viewer
from campaigns.web.forms import ActionForm


class ForeignFile(ABC):
    """One character, as another program wrote him."""

    title: ClassVar[str]  # Such as “an export from example.org”.
    game_title: ClassVar[str]

    @classmethod
    @abstractmethod
    def read(cls, document: Json) -> Self | None:
        """None if it is not this program's. One that is, and cannot be used, is refused."""

    @abstractmethod
    def preview(self, viewer: Viewer, role: Role | None) -> ActionForm:
        """The form that shows what was read, and saves it. With no `role`, it is as the file says."""

    @abstractmethod
    def understood(self) -> Json:
        """What a dry run prints. It needs no database."""

    @abstractmethod
    def save(self, referee: Viewer, role: Role | None) -> Outcome:
        """With no preview, so its warnings say all that one would have."""


SOURCES: Registry[type[ForeignFile]] = Registry("source of characters")
SheetReport = Callable[[Any, Any], Json]  # What a dry run prints of one of our sheets, given it and its game.
SHEET_REPORTS: Registry[SheetReport] = Registry("report of a sheet")  # By system.


def source_names(sources: Iterable[type[ForeignFile]]) -> str:
    return " or ".join(source.title for source in sources)

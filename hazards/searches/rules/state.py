"""The record of a search."""

from dataclasses import dataclass, field
from typing import Annotated

from campaigns.engine.characters import Place
from campaigns.engine.ids import CharacterId, EncounterId, Id, RefersTo
from campaigns.engine.records import Name, Record, Seconds

SearchId = Annotated[Id, RefersTo("hazard.search")]


@dataclass(kw_only=True)
class Finding:
    """How one item fared in a search."""

    carrier: CharacterId
    item: int
    name: Name
    modifier: int
    total: int
    found: bool
    taken_from: Place | None = None  # Where he had it, while it is confiscated.


@dataclass(kw_only=True)
class Search(Record):
    kind = "hazard.search"

    searcher: CharacterId
    carriers: list[CharacterId]
    at: Seconds
    scene: EncounterId | None = None
    findings: list[Finding] = field(default_factory=list)
    revealed: bool = False
    # Those in sight when it was revealed, by name.
    seen: dict[CharacterId, str] = field(default_factory=dict)

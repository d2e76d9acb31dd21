"""Game state is a set of records: plain dataclasses, each with a campaign-local id.

A field's name is part of the stored format. Add fields with defaults; never rename one.
"""

from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, ClassVar

import msgspec
from msgspec import Meta

Json = dict[str, Any]
Name = Annotated[str, Meta(max_length=80)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Seconds = Annotated[int, Meta(ge=0, le=10**12)]

WORLD = 0
_PLAIN = (str, int, float)
KINDS: dict[str, type["Record"]] = {}


@dataclass(kw_only=True)
class Record:
    kind: ClassVar[str]  # Says which class to load.
    family: ClassVar[str]  # Groups kinds that are listed together. By default, the kind.

    id: int = 0
    name: Name = ""
    archived: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls
            cls.family = getattr(cls, "family", cls.kind)

    @property
    def shelf(self) -> str:
        """A word to list it by without loading the rest of its family."""
        return ""

    @property
    def timed(self) -> bool:
        """Whether the clock has to look at it."""
        return False


@dataclass(kw_only=True)
class Prompt:
    """A decision that play is waiting for."""

    id: int
    kind: str
    who: int
    foe: int | None = None
    data: Json = field(default_factory=dict)


@dataclass(kw_only=True)
class World(Record):
    """What a campaign has just one of."""

    kind = "world"

    clock: Seconds = 0
    start: Seconds = 0  # The day and time that the clock showed at 0.
    night: Count = 1
    fight: int | None = None
    prompts: list[Prompt] = field(default_factory=list)
    settings: Json = field(default_factory=dict)
    tables: dict[str, list[Json]] = field(default_factory=dict)


def to_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def encode(record: Record) -> Json:
    data: Json = to_json(record)
    data["kind"] = record.kind
    return data


def decode(data: Json) -> Record:
    record = msgspec.convert(data, KINDS[data["kind"]], str_keys=True)
    _fill_defaults(record)
    return record


@cache
def _defaults(kind: type) -> Json | None:
    return (
        {f.name: f.default for f in fields(kind) if f.default is not MISSING} if is_dataclass(kind) else None
    )


def _fill_defaults(value: Any) -> None:
    """msgspec leaves a missing field to its class attribute, and would then leave it out when encoding."""
    if (defaults := _defaults(value.__class__)) is not None:
        value = vars(value)
        value |= {name: default for name, default in defaults.items() if name not in value}
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        if part and not isinstance(part, _PLAIN):
            _fill_defaults(part)

"""Game state is a set of records: plain dataclasses, each with a campaign-local id.

Their fields are part of the stored format, so any change to one needs a step in store/upgrades/.
"""

from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from functools import cache
from typing import Annotated, Any, ClassVar, get_args, get_type_hints

import msgspec
from msgspec import Meta

from campaigns.engine.ids import CharacterId, FightId
from campaigns.engine.registry import Registry

Json = dict[str, Any]
Name = Annotated[str, Meta(max_length=80)]
Count = Annotated[int, Meta(ge=0, le=9999)]
Seconds = Annotated[int, Meta(ge=0, le=10**12)]

WORLD = 0
KINDS: Registry[type["Record"]] = Registry("kind of record")


@dataclass(kw_only=True)
class Record:
    kind: ClassVar[str]  # Says which class to load.
    family: ClassVar[str]  # Groups kinds that are listed together. By default, the kind.

    id: int = 0
    name: Name = ""
    archived: bool = False

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            KINDS.add(cls.kind, cls)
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
    who: CharacterId
    foe: CharacterId | None = None
    data: Json = field(default_factory=dict)


@dataclass(kw_only=True)
class World(Record):
    """What a campaign has just one of."""

    kind = "world"

    clock: Seconds = 0
    start: Seconds = 0  # The day and time that the clock showed at 0.
    night: Count = 1
    fight: FightId | None = None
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


class _Kind(msgspec.Struct):
    kind: str


def decode_text(text: str) -> Record:
    record = msgspec.json.decode(text, type=KINDS[msgspec.json.decode(text, type=_Kind).kind])
    _fill_defaults(record)
    return record


@cache
def _shape(kind: type) -> tuple[int, Json, list[str]]:
    """A dataclass's number of fields, its plain defaults, and the fields that hold other dataclasses."""

    def nests(hint: object) -> bool:
        return is_dataclass(hint) or any(map(nests, get_args(hint)))

    hints, own = get_type_hints(kind), fields(kind)
    defaults = {f.name: f.default for f in own if f.default is not MISSING}
    return len(own), defaults, [f.name for f in own if nests(hints[f.name])]


def _fill_defaults(value: Any) -> None:
    """msgspec leaves a missing field to its class attribute, and would then leave it out when encoding."""
    if isinstance(value, (dict, list)):
        for part in value.values() if isinstance(value, dict) else value:
            _fill_defaults(part)
    elif (values := getattr(value, "__dict__", None)) is not None:
        count, defaults, nested = _shape(value.__class__)
        if len(values) < count:
            values |= {name: default for name, default in defaults.items() if name not in values}
        for name in nested:
            _fill_defaults(values[name])

"""Types for the ids that refer to records. Validation follows them, whatever a field is called."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from msgspec import Meta


class RefersTo:
    """Marks an int as the id of a record of one of these families or kinds."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def __str__(self) -> str:
        return " or ".join(kind.rpartition(".")[2] for kind in self.kinds)


# Of a record, or of a part of one such as an item. Either database can compare one this large.
Id = Annotated[int, Meta(ge=0, le=2**62)]
CharacterId = Annotated[Id, RefersTo("character")]
EncounterId = Annotated[Id, RefersTo("encounter")]
FightId = Annotated[Id, RefersTo("fight")]


@cache
def holds_ids(hint: Any) -> bool:
    return isinstance(hint, RefersTo) or any(map(holds_ids, get_args(hint)))


def ids_in(value: Any, hint: Any) -> Iterator[tuple[RefersTo, int]]:
    """The ids in a value of this type, and what each refers to. A dataclass within it is not entered."""
    origin, arguments = get_origin(hint), get_args(hint)
    if value is None or not holds_ids(hint):
        return
    if origin is Annotated:
        marks = [mark for mark in arguments if isinstance(mark, RefersTo)]
        yield from [(marks[0], value)] if marks else ids_in(value, arguments[0])
    elif origin is list:
        for part in value:
            yield from ids_in(part, arguments[0])
    elif origin is dict:
        for key, part in value.items():
            yield from ids_in(key, arguments[0])
            yield from ids_in(part, arguments[1])
    elif origin is tuple:
        for part, argument in zip(value, arguments, strict=True):
            yield from ids_in(part, argument)
    else:  # Optional.
        for argument in arguments:
            yield from ids_in(value, argument)


def ids_of(thing: Any, kind: str) -> list[int]:
    """The ids of records of one kind or family, in a dataclass's own fields."""
    hints = _hints(thing.__class__)
    found = (pair for name, hint in hints.items() for pair in ids_in(getattr(thing, name), hint))
    return [id for target, id in found if kind in target.kinds]


def can_refer_to(holder: type, kind: str) -> bool:
    return any(_refers_to(hint, kind) for hint in _hints(holder).values())


def _refers_to(hint: Any, kind: str) -> bool:
    return (
        kind in hint.kinds
        if isinstance(hint, RefersTo)
        else any(_refers_to(each, kind) for each in get_args(hint))
    )


@cache
def _hints(holder: type) -> dict[str, Any]:
    return {
        name: hint for name, hint in get_type_hints(holder, include_extras=True).items() if holds_ids(hint)
    }

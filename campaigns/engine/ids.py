"""Types for the ids that refer to records. Validation follows them, whatever a field is called."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, get_args, get_origin


class RefersTo:
    """Marks an int as the id of a record of one of these families or kinds."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds

    def __str__(self) -> str:
        return " or ".join(kind.rpartition(".")[2] for kind in self.kinds)


CharacterId = Annotated[int, RefersTo("character")]
EncounterId = Annotated[int, RefersTo("encounter")]
FightId = Annotated[int, RefersTo("fight")]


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

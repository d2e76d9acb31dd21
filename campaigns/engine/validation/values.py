"""Checks on plain values, and the words in which a fault is reported."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from campaigns.engine.errors import Refused

DEEPEST = 32
LARGEST_NUMBER = 2**53


NEWER = "If a newer Voidscreen wrote the file, upgrade this one."
TOO_DEEP = f"It is nested more than {DEEPEST} levels deep."


@contextmanager
def at(place: str) -> Iterator[None]:
    """Say where in the file a fault is."""
    try:
        yield
    except Refused as refusal:
        raise Refused(f"{place}: {refusal.message}") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        hint = f" {NEWER}" if "unknown field" in str(error) else ""
        raise Refused(f"{place}: {str(error)[:200]}.{hint}") from None
    except RecursionError:
        raise Refused(f"{place}: {TOO_DEEP}") from None


def quoted(value: object) -> str:
    text = str(value)
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def check_values(value: Any, depth: int = 0) -> None:
    if depth > DEEPEST:
        raise Refused(TOO_DEEP)
    if type(value) is dict:
        parts: list[Any] = ["".join(value), *value.values()]
    else:
        parts = value if type(value) is list else [value]
    for part in parts:
        kind = type(part)
        if kind is str:
            if "\0" in part:
                raise Refused("Its text holds a NUL character.")
        elif kind is int or kind is float:
            if not -LARGEST_NUMBER <= part <= LARGEST_NUMBER:
                raise Refused(f"The number {quoted(part)} is too large.")
        elif part and kind is not bool:
            check_values(part, depth + 1)

"""The limits on a command's inputs. Each is declared once, in its field's type, and forms read it there.

A `Meta` with a description refuses in those words.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from msgspec import Meta, inspect

from campaigns.engine.expressions import LONGEST_EXPRESSION
from campaigns.engine.gametime import LONGEST_SPAN

Advantage = Annotated[int, Meta(ge=-20, le=20)]  # Extra dice, for or against.
Bonus = Annotated[int, Meta(ge=-99, le=99)]
BonusLabel = Annotated[str, Meta(max_length=40)]
DiceText = Annotated[str, Meta(max_length=LONGEST_EXPRESSION)]
Duration = Annotated[int, Meta(ge=1, le=LONGEST_SPAN, description="Give a time from 1 second to 100 years.")]
Quantity = Annotated[int, Meta(ge=1, le=9999)]
Word = Annotated[str, Meta(max_length=40)]  # One of a few, which the rule knows.


@dataclass(frozen=True)
class Bounds:
    """On a number or, with no `low`, on the length of a text."""

    low: float | None
    high: float
    whole: bool = True
    words: str = ""

    @property
    def message(self) -> str:
        if self.words:
            return self.words
        if self.low is None:
            return f"Keep it to {self.high:,.0f} characters."
        return (
            f"Enter a {'whole number' if self.whole else 'number'} from {self.low:,.0f} to {self.high:,.0f}."
        )


@cache
def bounds_of(kind: type) -> dict[str, Bounds]:
    """By name, for a dataclass's fields and those of the dataclasses within it. A list has its items'."""
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.DataclassType)
    own: dict[str, Bounds] = {}
    nested: dict[str, Bounds] = {}
    for field in info.fields:
        for held in _held(field.type):
            if isinstance(held, inspect.DataclassType):
                nested |= bounds_of(held.cls)
            elif bounds := _bounds(held):
                own[field.name] = bounds
    return nested | own


def _held(info: inspect.Type) -> list[inspect.Type]:
    match info:
        case inspect.UnionType(types=types):
            return [held for each in types for held in _held(each)]
        case inspect.ListType(item_type=held) | inspect.DictType(value_type=held):
            return _held(held)
    return [info]


def _bounds(info: inspect.Type) -> Bounds | None:
    match info:
        case inspect.Metadata(type=inner, extra_json_schema=schema):
            bounds = _bounds(inner)
            return bounds and replace(bounds, words=(schema or {}).get("description", ""))
        case inspect.IntType(ge=low, le=high) | inspect.FloatType(ge=low, le=high):
            whole = isinstance(info, inspect.IntType)
            return None if low is None or high is None else Bounds(low, high, whole)
        case inspect.StrType(max_length=int(high)):
            return Bounds(None, high)
    return None

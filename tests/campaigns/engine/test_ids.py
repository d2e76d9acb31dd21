from dataclasses import fields, is_dataclass
from typing import get_args, get_type_hints

import pytest

from campaigns.engine.ids import CharacterId, EncounterId, holds_ids, ids_in
from campaigns.engine.prompts import QUESTIONS
from campaigns.engine.records import KINDS

# Whole numbers that are no record's id. Any other must have bounds, or say what it refers to.
PLAIN_NUMBERS = {
    "id", "items", "effects", "counters", "shelters", "item",  # A part's own id, within its record.
    "turn_key", "group", "interrupted", "put_back",  # Given out like ids, but they name nothing.
    "modifiers", "modifier", "mutation_modifier", "initiative", "total", "spent", "wounds",
    "damage", "piercing", "cover", "tougher",
    "by", "of", "bearers",  # These may outlive their character, or leave him behind, so none is relied on.
}  # fmt: skip


@pytest.mark.parametrize(
    ("hint", "value", "found"),
    [
        (CharacterId, 4, [("character", 4)]),
        (CharacterId | None, None, []),
        (EncounterId | None, 4, [("encounter", 4)]),
        (list[list[CharacterId]], [[1], [2, 3]], [("character", 1), ("character", 2), ("character", 3)]),
        (dict[CharacterId, EncounterId], {1: 2}, [("character", 1), ("encounter", 2)]),
        (list[tuple[int, CharacterId | None]], [(9, 1), (9, None)], [("character", 1)]),
        (dict[int, list[int]], {1: [2]}, []),
    ],
)
def test_ids_are_found_by_their_type_wherever_they_lie(hint, value, found):
    assert [(str(target), id) for target, id in ids_in(value, hint)] == found


def bare_numbers(kind):
    def bare(hint):
        return hint is int or (not hasattr(hint, "__metadata__") and any(map(bare, get_args(hint))))

    def parts(hint):
        inner = [part for argument in get_args(hint) for part in parts(argument)]
        return [hint] if isinstance(hint, type) and is_dataclass(hint) else inner

    hints = get_type_hints(kind, include_extras=True)
    for field in fields(kind):
        if bare(hints[field.name]) and not holds_ids(hints[field.name]):
            yield field.name
        for part in parts(hints[field.name]):
            yield from bare_numbers(part)


def test_no_stored_id_is_left_as_a_bare_number():
    stored = [*KINDS.values(), *(question.data for question in QUESTIONS.everything() if question.data)]
    assert {name for kind in stored for name in bare_numbers(kind)} - PLAIN_NUMBERS == set()

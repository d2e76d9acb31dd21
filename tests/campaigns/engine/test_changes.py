from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.engine.changes import compare, fold, reverse
from campaigns.engine.records import decode, encode

KEYS = st.sampled_from(["a", "b", "a.b", "7"])
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.lists(st.integers(0, 2)), lambda v: st.dictionaries(KEYS, v)
)
RECORDS = st.dictionaries(KEYS, VALUES)


@settings(derandomize=True, deadline=None)
@given(st.none() | RECORDS, RECORDS)
def test_changes_lead_from_one_state_to_the_other_and_back(before, after):
    start = {} if before is None else {1: before}
    changes = compare(1, before, after)
    assert fold(changes, deepcopy(start)) == {1: after}
    assert fold(reverse(changes), {1: deepcopy(after)}) == start


def test_a_change_names_the_field_and_both_values():
    before, after = ({"name": "Rook", "items": {"4": {"broken": broken}}} for broken in (False, True))
    assert compare(2, before, after) == [
        {"id": 2, "field": ["items", "4", "broken"], "before": False, "after": True}
    ]


def test_a_record_stored_before_a_field_existed_gains_it_with_its_default():
    old = {"kind": "nomad.character", "name": "Rook", "items": {"4": {"id": 4, "gear": {"name": "Sword"}}}}
    data = encode(decode(old))
    assert (data["wounds"], data["items"]["4"]["broken"], data["items"]["4"]["gear"]["shots"]) == (
        0,
        False,
        0,
    )

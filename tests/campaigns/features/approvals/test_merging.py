"""A change is carried over to a sheet that has moved on."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from campaigns.characters.rules.proposals.merging import merged, overwritten

EDGES = st.lists(st.sampled_from("ABC"), max_size=5)
SKILLS = st.dictionaries(st.sampled_from("ABC"), st.sampled_from(["d4", "d6", "d8"]))


@given(EDGES, EDGES, EDGES)
def test_each_side_keeps_what_it_did_to_a_list_and_what_both_did_is_done_once(seen, wanted, now):
    result = Counter(merged(seen, wanted, now))
    for edge in "ABC":
        his, theirs = wanted.count(edge) - seen.count(edge), now.count(edge) - seen.count(edge)
        both = max(his, theirs, key=abs) if his * theirs > 0 else his + theirs
        assert result[edge] == seen.count(edge) + both


@given(SKILLS, SKILLS, SKILLS)
def test_a_skill_that_changed_meanwhile_is_kept_or_else_reported(seen, wanted, now):
    result = merged(seen, wanted, now)
    lost = {skill for skill in "ABC" if now.get(skill) not in (seen.get(skill), result.get(skill))}
    assert {skill for _, skill in overwritten({"s": seen}, {"s": wanted}, {"s": now})} == lost
    assert all(
        result.get(skill) == wanted.get(skill) for skill in "ABC" if wanted.get(skill) != seen.get(skill)
    )

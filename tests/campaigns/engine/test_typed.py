from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaigns.engine.dice import Pool
from campaigns.engine.errors import Refused
from campaigns.engine.typed_dice import example, read_faces

D6, TWO, BEST, WORST = Pool((6,)), Pool((6, 6)), Pool((6, 6, 6), keep=2), Pool((6, 6, 6), keep=-2)
ACING, WILD = Pool((6,), aces=True), Pool((8, 6), keep=1, aces=True, wild=True)
BURST = Pool((8, 8, 6), aces=True, wild=True, apart=True)
POOLS = [D6, TWO, BEST, WORST, ACING, WILD, BURST, Pool((2, 100))]


@pytest.mark.parametrize(
    ("text", "pool", "dice", "natural"),
    [
        *((text, TWO, [[3], [5]], 8) for text in ("3 5", " 3,5 ", "3+5", "3 + 5", "3.5", "⚂⚄")),
        ("8", TWO, [], 8),
        ("1 6 4", BEST, [[1], [6], [4]], 10),
        ("1 6 4", WORST, [[1], [6], [4]], 5),
        *((text, ACING, [[6, 3]], 9) for text in ("9", "6+3", "6 + 3", "6 3")),
        ("6+6+1", ACING, [[6, 6, 1]], 13),
        ("12+1", ACING, [[6, 6, 1]], 13),
        *((text, WILD, [[8, 2], [4]], 10) for text in ("10 4", "8+2 4", "8 2 4")),
        ("6 5", WILD, [[6], [5]], 6),
        ("7", WILD, [], 7),
    ],
)
def test_dice_are_read_however_they_are_typed(text, pool, dice, natural):
    faces = read_faces(text, pool)
    assert (faces.dice, faces.natural, faces.typed) == (dice, natural, True)


@pytest.mark.parametrize(
    ("text", "pool", "cause"),
    [
        ("7", D6, "A d6 cannot show 7"),
        ("0", D6, "A d6 cannot show 0"),
        ("3 7", TWO, "A d6 cannot show 7"),
        ("13", TWO, "from 2 to 12"),
        ("1", TWO, "from 2 to 12"),
        ("-3", D6, "Type only what the dice show"),
        ("", D6, "Type what you rolled"),
        ("1 2 3", TWO, "type 2 numbers"),
        ("6", ACING, "aced. Roll it again and add the next die, such as 6"),
        ("6+6", ACING, "aced"),
        ("12", ACING, "aced"),
        ("5+3", ACING, "Only a 6 aces"),
        ("3 6", WILD, "The d6 aced"),
        ("8", WILD, "could be an ace on the d8"),
        ("7", BURST, "type 3 numbers"),
        ("9" * 50, ACING, "Type only"),
    ],
)
def test_impossible_dice_are_refused_with_the_cause(text, pool, cause):
    with pytest.raises(Refused, match=cause):
        read_faces(text, pool)


@pytest.mark.parametrize("pool", POOLS)
def test_the_example_that_a_form_shows_can_be_typed(pool):
    assert len(read_faces(example(pool), pool).dice) == len(pool.sides)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(st.text("0123456789+ ,.-x⚅", max_size=14), st.sampled_from(POOLS))
def test_whatever_is_accepted_could_have_been_rolled(text, pool):
    with suppress(Refused):
        faces = read_faces(text, pool)
        assert faces.natural >= 1
        for die, sides in zip(faces.dice, pool.sides, strict=False):
            assert 1 <= die[-1] <= sides - pool.aces
            assert set(die[:-1]) <= ({sides} if pool.aces else set())

import random

import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.expressions import MOST_BONUS, MOST_DICE, MOST_SIDES, parse_expression


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("3D6", "3d6"),
        (" 2d6 + 1 ", "2d6+1"),
        ("2d6−1", "2d6-1"),
        ("2 d6", "2d6"),
        ("d6", "1d6"),
        ("d6+d6+1-3", "2d6-2"),
        ("STR + D8", "Str+d8"),
        ("d4+strength", "Str+d4"),
        ("Str", "Str"),
        ("4", "4"),
        ("２ｄ６＋１", "2d6+1"),
        ("2\u00a0d\u00a06", "2d6"),
    ],
)
def test_dice_are_read_as_people_write_them(typed, usual):
    assert str(parse_expression(typed, strength=True)) == usual


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3d", "how many sides"),
        ("9999d6", "too many dice"),
        ("0d6", "or none"),
        ("2d1", "2 to 100 sides"),
        ("2d6-d4", "takes dice away"),
        ("Str+d6", "cannot add Strength"),
        ("2d6+99999", "too large"),
        ("", "not a dice expression"),
        ("2d6 1", "not a dice expression"),
        ("2d6+", "not a dice expression"),
        ("2d6²", "not a dice expression"),
        ("1+" * 40, "too long"),
    ],
)
def test_a_bad_expression_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refused, match=cause):
        parse_expression(typed)


def test_any_text_is_refused_or_gives_bounded_dice_that_read_back_the_same():
    dice = random.Random(7)
    scraps = [*"dD+-− 0126٣²\n\x00.", "d6", "2d6", "+1", "+d8", "str", "999"]
    read = 0
    for _ in range(20_000):
        try:
            found = parse_expression("".join(dice.choices(scraps, k=dice.randint(0, 7))), strength=True)
        except Refused:
            continue
        read += 1
        assert len(found.sides) <= MOST_DICE
        assert all(2 <= sides <= MOST_SIDES for sides in found.sides)
        assert abs(found.bonus) <= MOST_BONUS
        assert parse_expression(str(found), strength=True) == found
    assert read > 1000

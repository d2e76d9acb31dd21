"""The closed forms, against icepool."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import d

from campaigns.engine.chances import at_least, beats, how_many, percent, reaches
from campaigns.engine.dice import Modifier, Pool, RollRequest
from campaigns.games.nomad.rules.throws import throw_dice
from campaigns.games.savage.rules.traits import trait_dice
from tests.reckoning import SIDES, acing, throw_of, trait_of


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        ("0", "0.0%"),
        ("1", "100.0%"),
        ("1/16", "6.3%"),
        ("5/16", "31.3%"),
        ("7/12", "58.3%"),
        ("1/2000", "0.1%"),
    ],
)
def test_a_percentage_has_one_decimal_with_halves_rounded_up(chance, shown):
    assert percent(Fraction(chance)) == shown


@pytest.mark.parametrize("advantage", range(-11, 12))
def test_every_throw_has_icepools_chances(advantage):
    for natural in range(-1, 15):
        assert at_least(throw_dice(advantage), natural) == throw_of(advantage).probability(">=", natural)


@pytest.mark.parametrize(("sides", "wild"), list(product(SIDES, (False, True))))
def test_every_trait_die_has_icepools_chances(sides, wild):
    for natural in range(-2, 62):
        assert at_least(trait_dice(sides, wild), natural) == trait_of(sides, wild).probability(">=", natural)


@pytest.mark.parametrize("dice", [(2, 3), (4,), (6, 6), (8, 4, 6), (12, 12, 6), (10, 10, 10, 6), (100, 6)])
def test_sums_of_acing_dice_have_icepools_chances(dice):
    total = sum(map(acing, dice))
    for natural in range(-1, 50):
        assert at_least(Pool(dice, aces=True), natural) == total.probability(">=", natural)


def test_no_dice_come_to_nothing():
    assert [at_least(Pool((), aces=True), natural) for natural in (-1, 0, 1)] == [1, 1, 0]


def rolling(pool, bonus=0):
    return RollRequest("", pool, modifiers=[Modifier("", bonus)])


def test_an_endless_contest_is_summed_exactly():
    # Two acing d6 tie with chance 5/36 × (1 + 1/36 + …) = 1/7, and each wins half of the rest.
    die = rolling(trait_dice(6, False))
    assert beats(die, die, total=1) == Fraction(3, 7)


@pytest.mark.parametrize(("sides", "wild"), list(product(SIDES, (False, True))))
def test_every_contest_lies_within_the_bounds_that_icepool_can_give(sides, wild):
    """icepool has to cut aces off, so it knows the chance only to within that of a rival's 60 or more."""
    ours = trait_of(sides, wild)
    reach = {n: ours.probability(">=", n) for n in range(-20, 75)}
    for rival_sides, rival_wild, bonus, by in product(SIDES, (False, True), (-5, 0, 6), (1, 4)):
        theirs = trait_of(rival_sides, rival_wild)
        least = sum(
            theirs.probability(n) * reach[max(4 - bonus, n + 1 + by - bonus, 1 + wild)] for n in range(1, 60)
        )
        actor, rival = (
            rolling(trait_dice(sides, wild), bonus),
            rolling(trait_dice(rival_sides, rival_wild), 1),
        )
        assert least < beats(actor, rival, 4, by) < least + theirs.probability(">=", 60) * reach[55]


@pytest.mark.parametrize(("bonus", "rival_bonus"), list(product(range(-4, 9, 2), range(6))))
def test_a_contest_of_throws_has_icepools_chances(bonus, rival_bonus):
    wins = (2 @ d(6) + bonus).map(lambda ours, theirs: ours >= 8 and ours > theirs, 2 @ d(6) + rival_bonus)
    assert beats(rolling(throw_dice(), bonus), rolling(throw_dice(), rival_bonus), 8) == wins.probability(
        True
    )


def test_independent_chances_are_counted():
    assert how_many([Fraction(1, 2), Fraction(1, 3)]) == [Fraction(1, 3), Fraction(1, 2), Fraction(1, 6)]


@pytest.mark.parametrize("aces", [False, True])
def test_a_pool_with_no_dice_reaches_whatever_its_bonus_does(aces):
    request = RollRequest("Damage", Pool((), aces=aces), None, [Modifier("Shock", 5)])
    assert [reaches(request, total) for total in (-1, 4, 5, 6)] == [1, 1, 1, 0]

"""Critical Failures, opposed and group rolls, and what a Benny buys."""

from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.engine.chances import at_least, beats, exactly, reaches, with_bonus_die
from campaigns.engine.dice import Faces, Modifier, Pool, Roll, RollRequest
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import NewNight
from campaigns.games.savage.rules.bennies import GiveBenny, pool
from campaigns.games.savage.rules.sharing import ShareBenny
from campaigns.games.savage.rules.traits import (
    RollOpposed,
    failed_critically,
    opposed_successes,
    successes,
    trait_dice,
)
from campaigns.games.savage.swade.rules.groups import RollForGroup
from campaigns.store import services
from campaigns.web.rolls import roll_text
from combat.savage.rules.attack import Attack
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.rerolling import offered, reroll

GUN = Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48")


def roll(table, who, dice, trait="Notice", **more):
    (line,) = table.lines(table.do(RollTrait(who=who, trait=trait, **more), dice), table.referee)
    return line


def test_two_ones_fail_whatever_the_modifiers_and_cannot_be_rerolled(table):
    ana = table.hero()
    assert roll(table, ana, [1, 1], modifier=6).facts["outcome"] == "critical failure"
    assert offered(table) == []
    with pytest.raises(NotAllowed):
        services.reroll(table.referee, table.campaign.entries.latest("number").number, f"Notice/{ana}/1")
    assert table[ana].bennies == 3


def test_in_deluxe_a_benny_still_rerolls_two_ones(db):
    table = Brawl()
    roll(table, table.hero(), [1, 1], "Spirit")
    assert reroll(table, "Spirit", [5, 2]).total == 5


def test_a_trait_roll_can_be_rerolled_again_and_again_and_the_best_stands(table):
    ana = table.hero()
    roll(table, ana, [2, 1])
    assert [reroll(table, "Notice", dice).total for dice in ([3, 5], [1, 2])] == [5, 5]
    assert table[ana].bennies == 1


def test_a_critical_failure_on_a_reroll_stands_and_ends_the_rerolling(table):
    ana = table.hero()
    roll(table, ana, [3, 5])
    assert failed_critically(reroll(table, "Notice", [1, 1]))
    assert (table[ana].bennies, offered(table)) == (2, [])


@pytest.mark.parametrize(
    ("dice", "wild", "critical"),
    [([1, 5], 1, True), ([1, 1], 2, False), ([1, 5, 5], 1, False), ([1, 1, 5], 1, True), ([5, 5], 1, False)],
)
def test_of_several_dice_the_wild_die_and_more_than_half_must_show_1(dice, wild, critical):
    thrown = trait_dice(6, True, len(dice))
    faces = Faces(thrown, [[face] for face in (*dice, wild)])
    assert failed_critically(Roll(RollRequest("Shooting", thrown), faces, 0, 0)) is critical


def test_an_extras_1_is_not_checked_where_it_has_failed_anyway(table):
    assert roll(table, table.npc(), [1]).facts["outcome"] == "failure"


@pytest.mark.parametrize(("check", "outcome"), [(1, "critical failure"), (2, "success")])
def test_an_extras_1_that_would_succeed_is_checked_with_a_d6(table, check, outcome):
    line = roll(table, table.npc(), [1, check], modifier=3)
    assert line.facts["outcome"] == outcome
    assert f"checked with a {check}" in roll_text(line.rolls[0])


def test_an_extras_1_is_checked_before_the_pool_pays_for_a_reroll(table):
    table.hero()
    bo = table.npc()
    roll(table, bo, [1])
    assert failed_critically(reroll(table, "Notice", [1]))
    assert (pool(table.state), offered(table)) == (1, [])
    roll(table, bo, [1])
    assert (reroll(table, "Notice", [2, 3]).total, pool(table.state)) == (3, 0)


def test_an_extras_reroll_of_1_is_checked_too(table):
    table.hero()
    roll(table, table.npc(), [3])
    assert failed_critically(reroll(table, "Notice", [1, 1]))


def test_elan_adds_to_a_reroll_and_not_to_a_first_try_nor_to_a_soak(table):
    ana = table.hero(edges=["Elan"])
    assert roll(table, ana, [2, 1]).rolls[0].total == 2
    assert reroll(table, "Notice", [1, 2]).total == 4
    table.do(DealDamage(targets=[ana], damage="9"))
    assert table.rolls(table.answer("yes", [2, 1]))[0].total == 2
    assert reroll(table, "Soak", [2, 1]).total == 4


def shoot(table, dice, **sheet):
    ana, bo = table.hero(gear=[GUN], skills={"Shooting": "d10"}, **sheet), table.npc(vigor="d12")
    table.do(Attack(who=ana, target=bo), dice)
    return ana, bo


def test_anyone_can_reroll_damage_with_its_raise_die_and_the_best_stands(table):
    ana, bo = shoot(table, [8, 2, 1, 1, 1])
    player = table.player(ana)
    assert reroll(table, "Damage", [3, 3, 3], player).total == 9
    assert reroll(table, "Damage", [1, 1, 1], player).total == 9
    assert (table[ana].bennies, table[bo].shaken) == (1, True)


def test_an_extras_damage_of_ones_is_no_critical_failure(table):
    ana, bo = table.hero(), table.npc(gear=[GUN], skills={"Shooting": "d6"})
    table.do(Attack(who=bo, target=ana), [4, 1, 1])
    assert (reroll(table, "Damage", [2, 2]).total, pool(table.state)) == (4, 0)


def test_a_benny_buys_a_story_detail_from_the_phone(table):
    ana = table.hero()
    table.post("spend_benny", table.player(ana), who=ana)
    assert table[ana].bennies == 2


def test_no_benny_is_carried_over_to_the_next_night(table):
    ana, boss = table.hero(), table.npc(wild_card=True)
    table.hero("Cy")
    table.do(GiveBenny(who=ana))
    table.do(NewNight())
    assert (table[ana].bennies, table[boss].bennies, pool(table.state)) == (3, 2, 2)


def test_a_common_bond_shares_with_anyone_and_a_beast_bond_with_animals(table):
    ana, cy = table.hero(edges=["Common Bond"]), table.hero("Cy", edges=["Beast Bond"])
    dog = table.npc("Dog", animal_smarts=True)
    table.do(ShareBenny(who=ana, target=cy))
    table.do(ShareBenny(who=cy, target=dog))
    assert [table[id].bennies for id in (ana, cy, dog)] == [2, 3, 1]
    with pytest.raises(Refused, match="only to animals"):
        table.do(ShareBenny(who=cy, target=ana))


def oppose(table, dice, **more):
    ana, bo = table.hero(spirit="d12"), table.hero("Bo", spirit="d12")
    outcome = table.do(RollOpposed(who=ana, trait="Spirit", target=bo, resisted_by="Smarts", **more), dice)
    return table.lines(outcome, table.referee)[0].facts["outcome"]


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [
        ([3, 1, 2, 1], "failure"),
        ([5, 1, 5, 1], "failure"),
        ([8, 1, 5, 1], "success"),
        ([9, 1, 5, 1], "success with a raise"),
    ],
)
def test_an_opposed_roll_needs_4_and_more_than_the_defender(table, dice, outcome):
    assert oppose(table, dice) == outcome


def test_a_defenders_critical_failure_loses_to_any_success(table):
    assert oppose(table, [4, 1, 1, 1], target_modifier=6) == "success"


def test_the_actor_cannot_reroll_once_the_defender_has(table):
    oppose(table, [5, 1, 4, 1])
    assert len(offered(table)) == 2
    reroll(table, "Smarts", [5, 1])
    assert offered(table) == ["Benny reroll: Bo's Smarts 5"]


def test_a_group_of_extras_rolls_one_trait_die_and_a_wild_die(table):
    bo = table.npc(skills={"Stealth": "d8"})
    (made,) = table.rolls(table.do(RollForGroup(who=bo, trait="Stealth", modifier=-1), [2, 5]))
    assert (made.request.pool.sides, made.total) == ((8, 6), 4)
    with pytest.raises(Refused, match="is for Extras"):
        table.do(RollForGroup(who=table.hero(), trait="Stealth"))


def test_only_the_referee_makes_a_group_roll_and_its_form_shows_the_odds(table):
    bo = table.npc()
    assert "Success 62.5%" in table.form("group_roll", who=bo, trait="Notice").preview()[0]
    assert table.post("group_roll", table.player(table.hero()), who=bo, trait="Notice").status_code == 403
    table.send("group_roll", given={"who": bo}, trait="Notice")
    assert table.campaign.drafts.count() == 1


def _request(wild, bonus, bonus_die=0):
    dice = trait_dice(4, wild)
    return RollRequest("Spirit", dice, 1, [Modifier("", bonus)], binding=True, bonus_die=bonus_die)


def _results(request):
    """Each way that it can come out, with its chance. The longest runs of aces are lumped together."""
    dice, top = request.pool, 26
    naturals = {n: exactly(dice, n) for n in range(1, top)} | {top: at_least(dice, top)}
    for (n, chance), (share, (case,)) in product(naturals.items(), with_bonus_die([request])):
        checks = {1: Fraction(1, 6), 2: Fraction(5, 6)} if n == 1 and not dice.wild else {0: 1}
        for check, part in checks.items():
            yield (
                float(chance * share * part),
                Roll(case, Faces(dice, total=n), n, n + case.bonus, check=check),
            )


@pytest.mark.parametrize(("wild", "bonus", "die"), list(product([True, False], [-6, 0, 3], [0, 6])))
def test_the_odds_of_a_roll_are_those_of_its_rules(wild, bonus, die):
    request = _request(wild, bonus, die)
    counted = sum(chance for chance, made in _results(request) if successes(made))
    assert float(reaches(request, 4)) == pytest.approx(counted)


@pytest.mark.parametrize(("ours", "theirs", "die"), [(True, True, 0), (False, False, 0), (False, True, 6)])
def test_the_odds_of_an_opposed_roll_are_those_of_its_rules(ours, theirs, die):
    actor, rival = _request(ours, 4, die), _request(theirs, 5 if theirs else 3)
    pairs = product(_results(actor), _results(rival))
    counted = sum(one * other for (one, first), (other, second) in pairs if opposed_successes(first, second))
    assert float(beats(actor, rival, 4, fumble_loses=True)) == pytest.approx(counted, abs=1e-5)


def test_a_bonus_die_on_damage_is_one_more_die():
    damage = RollRequest("Damage", Pool((6, 6), aces=True), modifiers=[Modifier("", 1)])
    assert reaches(replace(damage, bonus_die=6), 12) == at_least(Pool((6, 6, 6), aces=True), 11)

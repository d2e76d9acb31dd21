import pytest

from campaigns.engine.errors import Refused
from campaigns.engine.gear import Gear
from combat.savage.rules.attack import Attack, GroupAttack
from combat.savage.rules.closing import CloseIn
from combat.savage.rules.reactions import FREE_ATTACK
from combat.savage.rules.withdrawing import Withdraw
from tests.combat.savage.manoeuvres.words import give, sums, told

FIGHTING = {"Fighting": "d8"}
STICK = Gear(name="Stick", kind="weapon", damage="Str+d4")
MISS = [1, 2]  # A Wild Card's, against Parry 6.


@pytest.fixture
def gang(table):
    """Extras whose turn it is, around Ana. All have Parry 6 and Toughness 5."""

    def begin(*edges, count=4, **values):
        ana = table.hero(gear=[STICK], skills=FIGHTING, edges=list(edges), **values)
        foes = [table.npc(name, [STICK], skills=FIGHTING) for name in ["Bo", "Cy", "Di", "Ed"][:count]]
        table.begin(dict(zip([*foes, ana], [*["AS", "KS", "QS", "JS"][:count], "2S"], strict=True)))
        return ana, foes

    return begin


def labels(table):
    return [option.label for option in FREE_ATTACK.options(table.state, table.prompt)]


def struck(table, outcome):
    return [line.text for line in table.lines(outcome, table.referee) if "free attack" in line.text]


@pytest.mark.parametrize(("edge", "times"), [("Counterattack", 1), ("Improved Counterattack", 3)])
def test_a_miss_is_countered_at_no_penalty_so_many_times_a_round(table, gang, edge, times):
    ana, (bo,) = gang(edge, count=1)
    for _ in range(times):
        table.do(Attack(who=bo, target=ana), [2])
        assert sums(table, table.answer("yes", MISS)) == {}
    table.do(Attack(who=bo, target=ana), [2])
    assert table.prompt is None
    table.next()
    table.next({bo: "AH", ana: "2H"})
    table.do(Attack(who=bo, target=ana), [2])
    assert table.prompt.kind == "free_attack"


def test_a_free_attack_is_one_plain_attack_and_no_action(table, gang):
    ana, (bo,) = gang("Counterattack", "Frenzy", count=1)
    table.do(Attack(who=bo, target=ana), [2])
    outcome = table.answer("yes", MISS)
    assert (table.rolls(outcome)[0].request.pool.sides, table.fight.fighters[ana].actions) == ((8, 6), 0)


@pytest.mark.parametrize("state", ["Shaken", "Stunned", "Bound"])
def test_the_shaken_the_stunned_and_the_bound_do_not_counter(table, gang, state):
    ana, (bo,) = gang("Counterattack", count=1)
    give(table, ana, state)
    assert "misses" in told(table, table.do(Attack(who=bo, target=ana), [1]))
    assert table.prompt is None


def test_with_three_a_round_he_picks_which_of_a_group_to_strike(table, gang):
    ana, foes = gang("Improved Counterattack")
    table.do(GroupAttack(plan=dict.fromkeys(foes, ana)), [2] * 4)
    assert labels(table)[:3] == ["Strike the first 3", "Strike Bo", "Strike Cy"]
    assert struck(table, table.answer("foe5", MISS)) == ["Ana gets a free attack on Ed."]
    assert labels(table) == ["Strike the first 2", "Strike Bo", "Strike Cy", "Strike Di", "Let it pass"]
    assert (len(struck(table, table.answer("yes", MISS * 2))), table.prompt) == (2, None)
    assert table.folded() == table.snapshot()


def test_first_strike_meets_one_foe_a_round_and_a_shaken_one_loses_his_attack(table, gang):
    ana, (bo, cy) = gang("First Strike", count=2)
    table.do(Attack(who=bo, target=ana))
    assert "Bo's attack comes to nothing" in told(table, table.answer("yes", [7, 1, 3, 2]))
    with pytest.raises(Refused, match="cannot strike first"):
        table.do(CloseIn(who=ana, target=cy))


def test_improved_first_strike_meets_three_and_then_their_attacks_go_on(table, gang):
    ana, foes = gang("Improved First Strike", standing={"free_attack": "always"})
    outcome = table.do(GroupAttack(plan=dict.fromkeys(foes, ana)), MISS * 3 + [2] * 4)
    assert (len(struck(table, outcome)), told(table, outcome).count("misses Ana")) == (3, 4)


def test_the_other_attacks_wait_for_the_soak_of_one_who_was_struck_first(table):
    ana = table.hero(gear=[STICK], skills=FIGHTING, edges=["Improved First Strike"])
    bo, cy = (table.npc(name, [STICK], skills=FIGHTING, wild_card=True) for name in ("Bo", "Cy"))
    table.begin({bo: "AS", cy: "KS", ana: "2S"})
    table.do(GroupAttack(plan={bo: ana, cy: ana}))
    table.answer("foe2", [7, 1, 5, 4, 1])
    assert all(each.why_not for each in FREE_ATTACK.options(table.state, table.state.world.prompts[1]))
    table.answer("no")
    assert "Bo's attack comes to nothing" in told(table, table.answer("no", MISS))


@pytest.mark.parametrize(("edges", "attacks"), [((), 4), (("Extraction",), 3), (("Improved Extraction",), 1)])
def test_withdrawing_draws_a_free_attack_from_each_foe_less_those_he_slips_with_no_roll(
    table, gang, edges, attacks
):
    ana, foes = gang(*edges)
    assert len(struck(table, table.do(Withdraw(who=ana, targets=foes), [1] * attacks))) == attacks


def test_a_shaken_or_stunned_foe_has_no_attack_on_one_who_withdraws(table, gang):
    ana, foes = gang(count=3)
    give(table, foes[0], "Shaken")
    give(table, foes[1], "Stunned")
    assert struck(table, table.do(Withdraw(who=ana, targets=foes), [1])) == ["Di gets a free attack on Ana."]


def test_the_entangled_cannot_withdraw(table, gang):
    ana, foes = gang(count=1)
    give(table, ana, "Entangled")
    with pytest.raises(Refused, match="Ana cannot move: Entangled"):
        table.do(Withdraw(who=ana, targets=foes))

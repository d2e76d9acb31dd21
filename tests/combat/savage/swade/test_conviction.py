import pytest

from campaigns.characters.rules.rolls import DealDamage, RollTrait
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused, Stale
from campaigns.engine.gear import Gear
from campaigns.features.advancement.rules import NewNight
from campaigns.features.clock.rules import MoveClock
from campaigns.games.savage.swade.rules.conviction import GiveConviction, SpendConviction
from campaigns.store import services
from campaigns.store.real_dice import wanted
from combat.savage.rules.attack import Attack
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.rerolling import reroll

GUN = Gear(name="Gun", kind="weapon", damage="2d6", range="12/24/48", rate_of_fire=2, shots=30)


@pytest.fixture
def ana(table):
    table.set(conviction=True)
    return table.hero(gear=[GUN], skills={"Shooting": "d8"}, conviction=1)


def spent_in_a_fight(table, ana, **sheet):
    """Returns once her next turn has begun."""
    bo = table.npc()
    table.begin({ana: "KS", bo: "2S"})
    table.do(SpendConviction(who=ana))
    table.next()
    assert (table.effects(ana), table.prompt) == (["Conviction"], None)
    if sheet:
        table.do(EditCharacter(who=ana, values=sheet))
    return lambda dice=(): table.next({ana: "KH", bo: "2H"}, dice)


def test_conviction_is_off_until_the_referee_turns_it_on(table):
    ana = table.hero(conviction=1)
    assert "Conviction" not in table.page("sheet", ana)
    for command in (GiveConviction, SpendConviction):
        with pytest.raises(Refused, match="does not use Conviction"):
            table.do(command(who=ana))


def test_deluxe_has_no_conviction(db):
    table = Brawl()
    with pytest.raises(Refused):
        table.do(GiveConviction(who=table.hero()))


def test_the_referee_awards_it_and_a_player_spends_it_from_the_sheet(table, ana):
    player = table.player(ana)
    assert table.post("give_conviction", player, who=ana).status_code == 403
    table.post("give_conviction", who=ana)
    assert "Spend Conviction" in table.page("sheet", ana, viewer=player)
    table.post("spend_conviction", player, who=ana)
    assert (table[ana].conviction, table.effects(ana)) == (1, ["Conviction"])
    with pytest.raises(Stale, match="already"):
        table.do(SpendConviction(who=ana))


def test_only_a_wild_card_gets_it_and_an_npcs_is_a_secret(table, ana):
    with pytest.raises(Refused, match="Only a Wild Card"):
        table.do(GiveConviction(who=table.npc()))
    given = table.do(GiveConviction(who=table.npc("Boss", wild_card=True)))
    assert table.lines(given, table.player(ana)) == []


def test_tokens_are_kept_from_night_to_night(table, ana):
    table.do(NewNight())
    assert table[ana].conviction == 1


def test_its_d6_aces_and_is_asked_for_with_the_roll(table, ana):
    table.do(SpendConviction(who=ana))
    begun = services.perform(table.referee, RollTrait(who=ana, trait="Notice"))
    assert [request.purpose for request in wanted(begun.draft)] == ["Notice", "Conviction for Notice"]
    assert table.rolls(table.finish(begun, [2, 3, 6, 2]))[0].total == 11


def test_it_does_not_save_a_critical_failure(table, ana):
    table.do(SpendConviction(who=ana))
    (line,) = table.lines(table.do(RollTrait(who=ana, trait="Notice"), [1, 1, 5]), table.referee)
    assert line.facts["outcome"] == "critical failure"


def test_a_reroll_throws_it_again_and_the_best_total_stands(table, ana):
    table.do(SpendConviction(who=ana))
    table.do(RollTrait(who=ana, trait="Notice"), [3, 1, 1])
    made = reroll(table, "Notice", [2, 1, 5])
    assert (made.total, made.set_aside_bonuses) == (7, [1])


def test_it_adds_to_the_attack_and_again_to_its_damage(table, ana):
    table.do(SpendConviction(who=ana))
    made = table.do(Attack(who=ana, target=table.npc()), [2, 1, 2, 1, 1, 3])
    assert [roll.total for roll in table.rolls(made)] == [4, 5]


def test_one_d6_adds_to_each_die_of_a_burst(table, ana):
    table.do(SpendConviction(who=ana))
    bo, cy = table.npc(), table.npc("Cy")
    made = table.do(Attack(who=ana, target=bo, burst=[cy]), [3, 2, 1, 2])
    assert [roll.total for roll in table.rolls(made)] == [3, 2]  # With Recoil.


def test_it_can_be_spent_while_a_soak_waits(table, ana):
    table.do(DealDamage(targets=[ana], damage="9"))
    table.do(SpendConviction(who=ana))
    table.answer("yes", [2, 1, 2])
    assert table[ana].wounds == 0


def test_it_lapses_as_her_turn_begins_and_the_roll_for_shaken_goes_without_it(table, ana):
    spent_in_a_fight(table, ana, shaken=True)()
    table.answer("no", [3, 1])
    assert (table.effects(ana), table[ana].shaken, table[ana].bennies) == ([], True, 3)


def test_a_benny_keeps_it_up_in_time_for_the_roll_for_shaken_and_can_do_so_again(table, ana):
    her_turn = spent_in_a_fight(table, ana, shaken=True)
    her_turn()
    table.answer("yes", [3, 1, 1], by=table.player(ana))
    assert (table.effects(ana), table[ana].shaken, table[ana].bennies) == (["Conviction"], False, 2)
    table.next()
    her_turn()
    table.answer("yes")
    assert (table.effects(ana), table[ana].bennies, table[ana].conviction) == (["Conviction"], 1, 0)


def test_a_standing_answer_keeps_it_up_with_one_roll_for_shaken(table, ana):
    spent_in_a_fight(table, ana, shaken=True, standing={"conviction": "always"})([1, 2, 1])
    assert (table.prompt, table.effects(ana), table[ana].bennies) == (None, ["Conviction"], 2)


def test_with_no_benny_it_lapses_unasked(table, ana):
    spent_in_a_fight(table, ana, bennies=0)()
    assert (table.prompt, table.effects(ana)) == (None, [])


def test_outside_a_fight_it_lasts_a_round(table, ana):
    table.do(SpendConviction(who=ana))
    table.do(MoveClock(seconds=6))
    assert (table.prompt, table.effects(ana)) == (None, [])


def test_the_odds_allow_for_it(table, ana):
    table.do(SpendConviction(who=ana))
    # Only two 1s fail it, or a 2 with a 1 on its die: 1/24 + 3/24 × 1/6.
    assert "Success 93.8%" in table.form("roll_trait", who=ana, trait="Notice").preview()[0]

"""What lapses and what is rolled as a turn begins, around prompts, ambushes and new cards."""

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.prompts import CancelPrompt
from campaigns.games.savage.swade.rules.conviction import CONVINCED, SpendConviction
from combat.rules.fights import Opening
from combat.savage.rules.attack import Attack
from combat.savage.rules.hold import Interrupt
from combat.savage.rules.order import Redraw
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.cards import BuyCard
from tests.campaigns.features.transfer.files import Imported, exported, failing_pages
from tests.combat.savage.powers.circle import WORKS, Circle
from tests.combat.savage.swade.rounds import MISS, figures, give, set_to


@pytest.fixture
def table(db):
    table = Circle(game="swade")
    table.set(conviction=True)
    return table


def convinced(table, **sheet):
    """Ana's turn has opened round 2, and her Conviction has lapsed."""
    ana, bo = table.hero(conviction=2), table.npc(wild_card=True)
    table.begin({ana: "KS", bo: "2S"})
    table.do(SpendConviction(who=ana))
    table.next()
    if sheet:
        set_to(table, ana, **sheet)
    table.next({ana: "KH", bo: "2H"})
    return ana, bo


def test_cancelling_the_offer_to_keep_conviction_leaves_her_the_free_roll(table):
    ana, _ = convinced(table, shaken=True)
    table.do(CancelPrompt(prompt=table.prompt.id), [1, 5])
    assert not table[ana].shaken
    table.undo()
    assert (table[ana].shaken, table.prompt.kind) == (True, "conviction")


def test_someone_bleeding_out_can_keep_conviction_up_for_that_roll(table):
    ana, _ = convinced(table, state="bleeding")
    table.answer("yes", [3, 1, 5])
    assert (table[ana].state, table[ana].bennies) == ("down", 2)


def test_someone_shaken_by_a_damage_field_as_the_turn_passes_to_him_has_his_roll(table):
    ana, bo = table.caster("Damage Field"), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Damage Field", [ana], WORKS)
    table.next()
    outcome = table.answer(str(bo), [3, 2, 2])
    assert [roll.request.purpose for roll in table.rolls(outcome)] == ["Damage", "Recovery from Shaken"]


def test_the_roll_for_shaken_waits_for_the_soak_of_lingering_damage(table):
    ana, bo = table.caster("Bolt"), table.npc(wild_card=True)
    table.begin({ana: "AS", bo: "2C"})
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Lingering Damage"])
    table.next(dice=[4, 3, 3])
    outcome = table.answer("no", [3, 5])
    assert (figures(table, outcome), table[bo].shaken) == ({"Wounds": -1}, False)


@pytest.mark.parametrize("how", ["in turn", "stepping in", "at once"])
def test_an_ambusher_has_his_conviction_for_the_turn_that_he_is_holding(table, how):
    cy, ana, bo = table.hero("Cy"), table.hero(conviction=1, skills={"Fighting": "d6"}), table.npc()
    table.prepare(cy, ana, bo)
    table.do(Ambush(fight=table.fight_id, ambushers=[cy, ana], surprised=[bo], opening=Opening()))
    table.do(SpendConviction(who=ana))
    if how == "in turn":
        table.next()
    elif how == "stepping in":
        table.do(Interrupt(who=ana))
    swung = table.do(Attack(who=ana, target=bo), [1, 1, 1])
    assert (figures(table, swung)["Conviction"], table[ana].bennies) == (1, 3)
    if how == "stepping in":
        table.next()
    table.next({ana: "AS", cy: "3S", bo: "2S"})
    assert (table.fight.round, table.prompt.kind) == (2, "conviction")


@pytest.mark.parametrize("answered", [True, False])
def test_conviction_lasts_until_a_turn_that_was_put_back_comes_and_can_then_be_kept(table, answered):
    ana, bo = convinced(table)
    if answered:
        table.answer("no")
    table.do(Redraw(who=bo, card="AS"))
    assert (table.acting, table.effects(ana), table.prompt) == ([bo], ["Conviction"], None)
    table.next()
    assert table.effects(ana) == []
    table.answer("yes")
    assert (table.effects(ana), table[ana].bennies, table.folded()) == (["Conviction"], 2, table.snapshot())


def test_conviction_that_was_kept_up_is_not_paid_for_again_when_the_turn_is_put_back(table):
    ana, bo = convinced(table)
    table.answer("yes")
    table.do(BuyCard(who=bo, card="AS"))
    table.next()
    assert (table.acting, table.effects(ana), table.prompt) == ([ana], ["Conviction"], None)


def test_any_condition_that_lasts_until_his_turn_outlasts_one_that_is_put_back(table):
    ana, bo = table.hero(), table.npc(wild_card=True)
    table.prepare(ana, bo)
    table.do(AddEffect(targets=[ana], name="Off balance", modifiers={"parry": -2}, ends="turn"))
    table.start({ana: "KS", bo: "2S"})
    table.do(BuyCard(who=bo, card="AS"))
    assert table.effects(ana) == ["Off balance"]
    table.next()
    assert table.effects(ana) == []


def test_someone_who_recovered_and_is_shaken_again_while_put_back_has_a_roll_for_that(table):
    ana, bo = table.hero(), table.npc(wild_card=True)
    table.prepare(ana, bo)
    give(table, ana, "Shaken")
    table.start({ana: "KS", bo: "2S"}, [1, 5])
    table.do(BuyCard(who=bo, card="AS"))
    give(table, ana, "Shaken")
    assert [roll.request.purpose for roll in table.rolls(table.next(dice=MISS))] == ["Recovery from Shaken"]


def test_damage_that_lingers_on_someone_whose_turn_was_put_back_comes_with_that_turn(table):
    ana, bo = table.caster("Bolt"), table.npc()
    table.begin({ana: "2C", bo: "KS"})
    table.do(BuyCard(who=ana, card="AS"))
    table.cast(ana, "Bolt", [bo], [*WORKS, 1, 1], options=["Lingering Damage"])
    assert [roll.request.purpose for roll in table.rolls(table.next(dice=[1, 1]))] == ["Lingering damage"]


def test_a_turn_can_be_put_back_after_an_export_and_an_import(table):
    ana, bo = convinced(table, shaken=True)
    copy = Imported(exported(table))
    copy.do(Redraw(who=bo, card="AS"))
    assert copy[ana].under(CONVINCED)
    assert failing_pages(copy) == {}

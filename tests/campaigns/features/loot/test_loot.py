import pytest

from campaigns.characters.rules.inventory import AddItem, EditItem, MoveItem
from campaigns.characters.rules.money import stash_of
from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gear import Gear
from campaigns.features.counters.rules import UseShot
from campaigns.features.loot.actions.moves import SHARE, SPEND
from campaigns.features.loot.rules.moves import STASH, Hand, Haul, Loot, ShareOut
from campaigns.features.loot.rules.trade import Buy, Spend
from combat.rules.lifecycle import EndFight
from tests.evening import duel, edit, form, item, page, story
from tests.table import Table


def has(holder):
    return {item.name: item.quantity for item in holder.items.values()}, holder.money


def test_an_item_keeps_its_state_and_the_giver_loses_what_it_gave_him(nomad):
    vega, lin = nomad.add("Vega", ["Pistol", "Shield"], combat=2), nomad.add("Lin")
    pistol = item(nomad, vega, "Pistol")
    nomad.do(UseShot(who=vega, item=pistol))
    nomad.do(EditItem(who=vega, item=pistol, broken=True))
    nomad.do(Hand(source=vega, to=lin, item=pistol))
    nomad.do(Hand(source=vega, to=STASH, item=item(nomad, vega, "Shield")))
    (got,) = nomad[lin].items.values()
    assert (got.place, got.broken, got.shots_fired) == ("carried", True, 1)
    assert (nomad[vega].items, nomad[vega].parry_dice) == ({}, 2)


@pytest.mark.parametrize("game", ["nomad", "savage"])
def test_a_player_stashes_part_of_a_stack_and_another_takes_it(db, game):
    table = Table(game)
    vega, lin = table.add("Vega", money=0.3), table.add("Lin")
    table.do(AddItem(who=vega, gear=Gear(name="Ration"), quantity=5))
    giver, taker = table.player(vega), table.player(lin)
    form(table, "hand_item", giver, who=vega, item=item(table, vega, "Ration")).send(quantity="3")
    for _ in range(3):
        form(table, "hand_money", giver, who=vega).send(money="0.10", to=STASH)
    form(table, "hand_item", taker, item=next(iter(stash_of(table.state).items))).send(quantity="2")
    form(table, "hand_money", taker).send(money="0.1")
    assert has(table[vega]) == ({"Ration": 2}, 0)
    assert has(stash_of(table.state)) == ({"Ration": 1}, 0.2)
    assert has(table[lin]) == ({"Ration": 2}, 0.1)
    assert "Lin gets 2 × Ration from the stash." in story(giver)


def test_a_player_moves_only_his_own_things_and_cannot_probe_for_npcs(nomad):
    vega, lin = nomad.add("Vega", money=5.0), nomad.add("Lin", money=5.0)
    unmet, hidden = nomad.add("Fence", role="npc"), nomad.add("Spy", role="npc", hidden=True)
    duel(nomad, vega, hidden)
    nomad.do(Hand(source=lin, to=STASH, money=1))
    player, messages = nomad.player(vega), set()
    for command in (
        Hand(source=lin, to=vega, money=1),
        Hand(source=STASH, to=lin, money=1),
        Loot(hauls=[Haul(body=lin, money=True)], to=vega),
        ShareOut(money=1),
        Spend(source=STASH, money=1),
        Buy(who=vega, gear=Gear(name="Yacht", cost=1e6), price=1),
    ):
        with pytest.raises(NotAllowed):
            nomad.do(command, by=player)
    for nobody in (unmet, hidden, 99999):
        with pytest.raises(NotAllowed) as refusal:
            nomad.do(Hand(source=vega, to=nobody, money=1), by=player)
        messages.add(refusal.value.message)
    assert len(messages) == 1
    offered = nomad.client(player).get(nomad.url("act", "hand_money"), {"who": vega}).text
    assert [name for name in ("Lin", "Fence", "Spy") if name in offered] == ["Lin"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("5.01", "Vega has 5, which is 0.01 short."), ("0", "0.01 or more"), ("0.001", "2 decimal places")],
)
def test_a_sum_that_cannot_be_paid_is_explained_and_nothing_moves(nomad, typed, message):
    vega = nomad.add("Vega", money=5.0)
    before = nomad.snapshot()
    assert message in form(nomad, "hand_money", who=vega).send(money=typed, to=STASH).text
    assert nomad.snapshot() == before


def test_no_move_overfills_a_purse_frees_a_confiscated_item_or_reaches_the_archived(nomad):
    vega, rich = nomad.add("Vega", ["Knife"], money=5.0), nomad.add("Croesus", money=1e12)
    knife = item(nomad, vega, "Knife")
    nomad.do(MoveItem(who=vega, item=knife, place="confiscated"))
    with pytest.raises(Refused, match="cannot hold more"):
        nomad.do(Hand(source=vega, to=rich, money=0.01))
    with pytest.raises(Refused, match="confiscated"):
        nomad.do(Hand(source=vega, to=STASH, item=knife))
    nomad.do(ArchiveCharacter(who=rich))
    with pytest.raises(Refused, match="not in play"):
        nomad.do(Hand(source=rich, to=vega, money=1))


def test_a_finished_fights_fallen_are_looted_in_one_step_and_only_once(nomad):
    vega = nomad.add("Vega")
    thug = nomad.add("Thug", ["Knife", "Commlink"], role="library", money=12.35)
    captive = nomad.add("Captive", [Gear(name="Secret map")], role="npc")
    player = nomad.player(vega)
    fight, copies = duel(nomad, vega, captive, template=thug)
    for copy in copies:
        edit(nomad, copy, state="dead")
    nomad.do(EndFight(fight=fight))
    assert "Loot the fallen" in page(nomad, "fight", fight)
    assert "Commlink" not in page(nomad, "fight", fight, by=player)
    before, (first, stale) = nomad.snapshot(), (form(nomad, "loot", encounter=fight) for _ in range(2))
    assert (first.send().status_code, stale.send().status_code) == (204, 422)
    assert has(stash_of(nomad.state)) == ({"Knife": 2, "Commlink": 2}, 24.7)
    assert [has(nomad[id]) for id in (*copies, captive)] == [({}, 0), ({}, 0), ({"Secret map": 1}, 0)]
    assert has(nomad[thug]) == ({"Knife": 1, "Commlink": 1}, 12.35)
    assert story(player)[-1] == "The stash gets Knife, Commlink and 12.35 in credits from Thug 2."
    assert "Secret map" not in page(nomad, "log_json", by=player)
    nomad.undo()
    assert nomad.snapshot() == before


def test_players_learn_what_was_taken_from_a_hidden_npc_and_not_that_he_exists(nomad):
    vega = nomad.add("Vega")
    spy = nomad.add("Spy", ["Knife", "Commlink"], role="npc", hidden=True, money=9.0)
    fence = nomad.add("Fence", role="npc")
    player = nomad.player(vega)
    before = len(story(player))
    nomad.do(Loot(hauls=[Haul(body=spy, items=[item(nomad, spy, "Knife")])], to=vega))
    nomad.do(Hand(source=spy, to=STASH, money=2))
    nomad.do(Hand(source=spy, to=fence, money=2))
    nomad.do(Hand(source=STASH, to=fence, money=1))
    nomad.do(Hand(source=vega, to=spy, item=item(nomad, vega, "Knife")))
    assert story(player)[before:] == [
        "Vega gets Knife.",
        "The stash gets 2 in credits.",
        "Taken from the stash: 1 in credits.",
        "Vega hands over Knife.",
    ]
    download = page(nomad, "log_json", by=player)
    assert not any(word in download for word in ("Spy", "Fence", "Commlink"))


def test_a_hidden_npcs_loot_is_listed_once_for_each_reader_and_what_is_broken_as_broken(nomad):
    vega = nomad.add("Vega")
    spy = nomad.add("Spy", ["Knife", "Commlink"], role="npc", hidden=True)
    player = nomad.player(vega)
    nomad.do(EditItem(who=spy, item=item(nomad, spy, "Commlink"), broken=True, quantity=2))
    before = len(story(nomad.referee))
    nomad.do(Loot(hauls=[Haul(body=spy, items=list(nomad[spy].items))]))
    assert story(nomad.referee)[before:] == ["The stash gets Knife and 2 × Commlink (broken) from Spy."]
    assert story(player)[-1] == "The stash gets Knife and 2 × Commlink (broken)."


def test_the_stash_is_shared_to_the_cent_among_the_living(nomad):
    party = [nomad.add("Vega", money=100.0), nomad.add("Lin"), nomad.add("Oriel")]
    party.append(nomad.add("Ghost", state="dead"))
    nomad.do(Hand(source=party[0], to=STASH, money=100))
    form(nomad, "hand_money").send(money="100", to=SHARE)
    assert [nomad[who].money for who in party] == [33.34, 33.33, 33.33, 0]


def test_buying_is_a_search_and_a_click_and_takes_the_price(savage):
    mara = savage.add("Mara", money=50.0)
    player = savage.player(mara)
    wares = savage.client(player).get(savage.url("wares", mara), {"words": "KNI"}).text
    assert (wares.count('name="ware"'), "for 20" in wares) == (1, True)
    assert form(savage, "buy", player, who=mara).send(ware="Knife", quantity="2").status_code == 204
    assert "which is 10 short" in form(savage, "buy", player, who=mara).send(ware="Knife").text
    assert has(savage[mara]) == ({"Knife": 2}, 10)


def test_the_stash_can_pay_and_an_unpriced_item_needs_the_referees_price(nomad):
    vega = nomad.add("Vega", money=30.0)
    form(nomad, "hand_money", who=vega).send(money="5", to=SPEND, reason="a bribe")
    nomad.do(Hand(source=vega, to=STASH, money=20))
    with pytest.raises(Refused, match="no price"):
        nomad.do(Buy(who=vega, gear=Gear(name="Relic")))
    nomad.do(Buy(who=vega, gear=Gear(name="Relic"), price=0.07, quantity=3, from_stash=True))
    form(nomad, "sell", who=vega, item=item(nomad, vega, "Relic")).send(price="1.1", quantity="2")
    assert (has(nomad[vega]), stash_of(nomad.state).money) == (({"Relic": 1}, 7.2), 19.79)
    assert "Vega spends 5 in credits on a bribe." in story(nomad.referee)

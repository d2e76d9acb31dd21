"""Surprise, the deal, and changing a card."""

import pytest

from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.ticks import ticks_on
from campaigns.games.savage.rules.bennies import pool
from combat.rules.fights import Opening
from combat.rules.roster import Join
from combat.savage.rules.attack import Attack
from combat.savage.rules.deck import CARD_ORDER, DECK
from combat.savage.rules.hold import Defend, Hold, Interrupt
from combat.savage.rules.manoeuvres.footwork import Run
from combat.savage.rules.order import Redraw
from combat.savage.rules.situation import Situation
from combat.savage.swade.rules.ambushes import Ambush
from combat.savage.swade.rules.cards import BuyCard, ChooseCard
from combat.savage.swade.rules.draws import draw_cards
from combat.savage.swade.rules.fights import SwadeFight
from tests.combat.savage.brawl import Brawl
from tests.combat.savage.swade.rounds import MISS, figures, give


def ambush(table, ambushers, dice=(), cards=None, **more):
    opening = Opening(draws=cards or {})
    return table.do(Ambush(fight=table.fight_id, ambushers=ambushers, opening=opening, **more), dice)


def test_ambushers_begin_on_hold_and_a_victim_who_fails_notice_gets_no_card_in_round_one(table):
    ana, cy, bo, dan = table.hero(), table.hero("Cy"), table.npc(), table.npc("Dan")
    table.prepare(ana, cy, bo, dan)
    outcome = ambush(table, [bo, dan], [3, 2, 1, 4], {ana: "AS", cy: "KS"})
    assert [roll.request.purpose for roll in table.rolls(outcome)] == ["Notice"] * 2
    assert [table.card(id) for id in (ana, cy, bo, dan)] == ["", "KS", "", ""]
    assert (table.acting, table.effects(bo), table.effects(dan)) == ([bo], [], ["On Hold"])
    for turn in (dan, cy):
        table.next()
        assert table.acting == [turn]
    table.next({ana: "AS"} | dict(zip((cy, bo, dan), ("4S", "3S", "2S"), strict=True)))
    assert (table.fight.round, table.acting) == (2, [ana])


def test_an_ambusher_has_round_one_to_himself_if_nobody_notices_and_can_go_on_holding(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    ambush(table, [bo], MISS)
    assert (table.fight.round, table.acting) == (1, [bo])
    table.do(Hold(who=bo))
    table.next({ana: "2S"})
    assert (table.acting, table.effects(bo)) == ([ana], ["On Hold"])


def test_an_ambusher_who_is_shaken_before_he_acts_loses_his_turn(table):
    ana, bo, dan = table.hero(), table.npc(), table.npc("Dan")
    table.prepare(ana, bo, dan)
    ambush(table, [bo, dan], [1, 4], {ana: "2S"})
    give(table, dan, "Shaken")
    table.next()
    assert table.acting == [ana]


def test_someone_marked_as_surprised_has_no_roll_and_an_ambushers_ally_is_dealt_in(table):
    ana, bo, dan = table.hero(), table.npc(), table.npc("Dan")
    table.prepare(ana, bo, dan)
    ambush(table, [bo], cards={ana: "AS", dan: "2S"}, surprised=[ana])
    assert (table.card(ana), table.card(dan)) == ("", "2S")


def test_an_ambush_needs_a_victim_and_an_ambusher_who_is_not_surprised(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    with pytest.raises(Refused, match="another side to catch"):
        ambush(table, [ana, bo])
    with pytest.raises(Refused, match="Bo cannot both"):
        ambush(table, [bo], surprised=[bo])


@pytest.mark.parametrize(
    ("dice", "card", "effects"), [([1, 1], "", []), ([2, 1], "AS", []), ([4, 2, 1], "", ["On Hold"])]
)
def test_danger_sense_is_two_to_notice_an_ambush_and_a_raise_starts_him_on_hold(table, dice, card, effects):
    ana, bo = table.hero(edges=["Danger Sense"]), table.npc()
    table.prepare(ana, bo)
    assert figures(table, ambush(table, [bo], dice, {ana: "AS"})) == {"Danger Sense": 2}
    assert (table.card(ana), table.effects(ana), table.acting) == (card, effects, [bo])
    if effects:
        table.do(Interrupt(who=ana), [3, 1, 2])
        assert table.acting == [ana]


def test_danger_sense_offers_notice_at_minus_two_for_other_threats(table):
    ana = table.hero(edges=["Danger Sense"])
    (tick,) = ticks_on(table.state, table[ana], ["notice"])
    assert [each.value for each in table[ana].modifiers("notice", ticks=[tick.id])] == [-2]


def test_deluxe_has_no_ambush_and_no_card_for_a_benny(db):
    table = Brawl()
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    with pytest.raises(Refused, match="not Savage Worlds Deluxe"):
        ambush(table, [bo])
    table.start({ana: "2S", bo: "AS"})
    with pytest.raises(Refused):
        table.do(BuyCard(who=ana))


@pytest.fixture
def sides(table):
    return table.hero(), table.hero("Cy"), table.npc(wild_card=True), table.npc("Dan")


def bennies(table, ids):
    return [*(table[id].bennies for id in ids), pool(table.state)]


@pytest.mark.parametrize(
    ("cards", "after"),
    [
        (("Joker", "4S", "3S", "2S"), [4, 4, 2, 0, 2]),
        (("Joker", "Joker", "3S", "2S"), [4, 4, 2, 0, 2]),
        (("5S", "4S", "3S", "Joker"), [3, 3, 3, 0, 3]),
        (("5S", "4S", "Joker", "Joker"), [3, 3, 3, 0, 3]),
        (("Joker", "4S", "Joker", "2S"), [4, 4, 3, 0, 3]),
    ],
)
def test_a_joker_gives_its_side_a_benny_each_once_a_round(table, sides, cards, after):
    table.begin(dict(zip(sides, cards, strict=True)))
    assert bennies(table, sides) == after


def test_jokers_wild_pays_again_in_the_next_round_after_a_shuffle(table):
    ana = table.hero()
    table.begin({ana: "Joker"})
    table.next({ana: "Joker"})
    assert "savage.shuffled" in table.kinds()
    assert (table[ana].bennies, len(table.fight.deck)) == (5, len(DECK) - 1)


def test_jokers_wild_can_be_turned_off(table, sides):
    table.set(jokers_wild=False)
    table.begin(dict(zip(sides, ("Joker", "4S", "Joker", "2S"), strict=True)))
    assert bennies(table, sides) == [3, 3, 2, 0, 2]


def test_an_allys_joker_pays_nobody(table, sides):
    *others, dan = sides
    table.prepare(*others)
    table.do(Join(fight=table.fight_id, characters=[dan], side="Party"))
    table.start(dict(zip(sides, ("5S", "4S", "3S", "Joker"), strict=True)))
    assert bennies(table, sides) == [3, 3, 2, 0, 2]


def test_players_learn_nothing_of_a_hidden_foes_joker(table):
    ana, bo = table.hero(), table.npc(wild_card=True, hidden=True)
    lines = table.lines(table.begin({ana: "2S", bo: "Joker"}), table.player(ana))
    assert table[bo].bennies == 3
    assert not [line.text for line in lines if "Joker" in line.text or "pool" in line.text]


@pytest.fixture
def duel(table):
    ana, bo = table.hero(skills={"Fighting": "d6"}), table.npc(skills={"Fighting": "d6"})
    table.begin({ana: "3S", bo: "KS"})
    return ana, bo


def test_a_benny_buys_another_card_again_and_again_and_the_best_goes_first(table, duel):
    ana, bo = duel
    table.do(BuyCard(who=ana, card="2S"))
    assert (table.card(ana), table.acting) == ("3S", [bo])
    table.do(BuyCard(who=ana, card="AS"))
    assert (table.card(ana), table.acting, table[ana].bennies) == ("AS", [ana], 1)
    table.next()
    assert (table.fight.round, table.acting) == (1, [bo])


def test_he_chooses_among_the_cards_that_he_holds(table, duel):
    ana, bo = duel
    table.do(BuyCard(who=ana, card="Joker"))
    assert (table.effects(ana), table[ana].bennies) == (["Joker"], 3)
    table.do(ChooseCard(who=ana, card="3S"))
    assert (table.effects(ana), table.acting) == ([], [bo])
    table.do(ChooseCard(who=ana, card="Joker"))
    assert (table.effects(ana), table.acting, table[ana].bennies) == (["Joker"], [ana], 3)
    with pytest.raises(Stale, match="no such card"):
        table.do(ChooseCard(who=ana, card="AS"))


def test_a_turn_that_is_put_back_has_no_second_roll_to_recover(table, duel):
    ana, bo = duel
    table.next()
    give(table, bo, "Shaken")
    table.next({ana: "3S", bo: "KS"}, [1])
    table.do(BuyCard(who=ana, card="AS"))
    assert not table.rolls(table.next())
    assert (table.acting, table[bo].shaken) == ([bo], True)


def test_what_befalls_him_while_his_turn_is_put_back_comes_before_that_turn(table, duel):
    ana, bo = duel
    table.do(Defend(who=bo))
    table.next()
    table.next({ana: "3S", bo: "KS"})
    table.do(BuyCard(who=ana, card="AS"))
    assert table[bo].parry == 9
    give(table, bo, "Shaken")
    give(table, bo, "Vulnerable")
    table.next(dice=[5])
    assert (table[bo].shaken, table.effects(bo)) == (False, ["Vulnerable"])
    table.next({ana: "AS", bo: "2S"})
    assert table.effects(bo) == []


def test_someone_stunned_while_his_turn_is_put_back_rolls_as_it_comes(table, duel):
    ana, bo = duel
    table.do(BuyCard(who=ana, card="AS"))
    give(table, bo, "Stunned")
    assert [roll.request.purpose for roll in table.rolls(table.next(dice=[2]))] == ["Recovery from Stunned"]


@pytest.mark.parametrize("deed", ["attack", "run", "pass"])
def test_no_card_changes_once_anyone_has_acted(table, duel, deed):
    ana, bo = duel
    if deed == "pass":
        table.next()
    else:
        table.do(Attack(who=bo, target=ana) if deed == "attack" else Run(who=bo), [2])
    with pytest.raises(Stale, match="until anyone acts"):
        table.do(BuyCard(who=ana))


def test_a_hidden_fighters_turn_does_not_betray_him_by_settling_the_cards(table):
    ana, bo = table.hero(), table.npc(hidden=True)
    table.begin({ana: "3S", bo: "KS"})
    table.next()
    table.do(BuyCard(who=ana, card="AS"))
    assert (table.card(ana), table.acting) == ("AS", [ana])


def test_a_player_draws_for_himself_but_never_names_the_card(table, duel):
    ana, bo = duel
    player = table.player(ana)
    for command in (BuyCard(who=ana, card="Joker"), BuyCard(who=bo)):
        with pytest.raises(NotAllowed):
            table.do(command, by=player)
    table.do(BuyCard(who=ana), by=player)
    assert len(table.fight.fighters[ana].other_cards) == 1
    table.undo()
    assert (table.card(ana), table.acting, table[ana].bennies) == ("3S", [bo], 3)


def test_one_benny_from_the_pool_buys_a_card_for_a_whole_group(table):
    ana = table.hero()
    table.prepare(ana)
    thugs = table.extras(2)
    table.start({ana: "KS", thugs[0]: "2S"})
    table.do(BuyCard(who=thugs[1], card="AS"))
    assert (table.acting, pool(table.state)) == (thugs, 0)
    with pytest.raises(Refused, match="no Benny"):
        table.do(BuyCard(who=thugs[0]))


class Stacked:
    """Deals from the front of the deck."""

    def pick(self, purpose, count):
        return 0


@pytest.mark.parametrize(
    ("sheet", "deck", "drawn"),
    [
        ({"edges": ["Quick"]}, "2S 5S 6C AS", "6C 5S 2S"),
        ({"edges": ["Level Headed"]}, "2S 5S 6C", "5S 2S"),
        ({"edges": ["Level Headed", "Improved Level Headed"]}, "2S AS 6C KS", "AS 6C 2S"),
        ({"hindrances": ["Hesitant"]}, "AS 5S 6C", "5S AS"),
        ({"hindrances": ["Hesitant"]}, "5S Joker", "Joker 5S"),
        ({"hindrances": ["Hesitant"], "edges": ["Quick", "Level Headed"]}, "2S 5S 6C", "2S 5S"),
    ],
)
def test_abilities_change_which_card_is_kept(table, sheet, deck, drawn):
    assert draw_cards(Stacked(), SwadeFight(deck=deck.split()), table[table.hero(**sheet)]) == drawn.split()


def test_the_level_headed_can_use_either_card_and_the_hesitant_cannot(table):
    ana, cy = table.hero(edges=["Level Headed"]), table.hero("Cy", hindrances=["Hesitant"])
    table.begin({ana: "", cy: ""})
    best, (other,) = table.card(ana), table.fight.fighters[ana].other_cards
    assert CARD_ORDER[best] <= CARD_ORDER[other]
    table.do(ChooseCard(who=ana, card=other), by=table.player(ana))
    assert (table.card(ana), table.fight.fighters[cy].other_cards) == (other, [])


def test_on_a_low_card_the_calculating_ignore_two_points_of_penalty_on_one_action(table):
    ana = table.hero(edges=["Calculating"], skills={"Fighting": "d6"})
    bo = table.npc(skills={"Fighting": "d6"})
    table.begin({ana: "6S", bo: "2S"})
    assert not ticks_on(table.state, table[ana])
    table.do(Redraw(who=ana, card="5S"))
    (tick,) = ticks_on(table.state, table[ana])
    attack = Attack(who=ana, target=bo, situation=Situation(extra_actions=2, ticks=[tick.id]))
    assert figures(table, table.do(attack, MISS)) == {"Extra actions": -4, "Calculating": 2}
    assert figures(table, table.do(attack, MISS)) == {"Extra actions": -4}

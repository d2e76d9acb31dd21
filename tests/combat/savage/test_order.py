import pytest

from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.rolls import DealDamage
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.errors import NotAllowed, Refused, Unconfirmed
from campaigns.engine.games import GAMES
from campaigns.engine.play import Play
from campaigns.engine.records import World
from campaigns.features.transfer.exports import character_file
from campaigns.games.savage.deluxe.rules.sheet import DeluxeSheet
from campaigns.store import services
from combat.rules.fights import Fight, Opening
from combat.rules.lifecycle import EndFight, StartFight
from combat.rules.roster import Join, Leave
from combat.rules.turns import NextTurn
from combat.savage.deluxe.rules.tricks import Trick
from combat.savage.rules.attack import Attack
from combat.savage.rules.deck import DECK, draw, read_card
from combat.savage.rules.fights import SavageFight, SavageFighter
from combat.savage.rules.hold import Defend, Hold, Interrupt
from combat.savage.rules.order import Redraw, Regroup
from tests.combat.rehearsal.arena import Arena


class Stacked:
    """Deals a deck from its front."""

    def pick(self, purpose, count):
        return 0


@pytest.mark.parametrize(
    ("edges", "kept", "drawn"),
    [
        ([], "2S", 1),
        (["level-headed"], "5S", 2),
        (["Level Headed", "Improved Level Headed"], "6C", 3),
        (["Level Headed (Imp)"], "6C", 3),
        (["Level Headed, Improved"], "6C", 3),
        (["Imp. Level-Headed"], "6C", 3),
        (["Quick"], "6C", 3),
        (["Quick", "Level Headed"], "6C", 3),
        (["Quick Draw"], "2S", 1),
    ],
)
def test_edges_draw_more_cards(edges, kept, drawn):
    arena = Arena("savage")
    cards = draw(Stacked(), SavageFight(deck=["2S", "5S", "6C", "AS"]), arena[arena.add("A", edges=edges)])
    assert (cards[0], len(cards)) == (kept, drawn)


@pytest.mark.parametrize(
    ("typed", "card"), [("as", "AS"), ("10 ♥", "10H"), ("Queen of clubs", "QC"), ("JOKER", "Joker")]
)
def test_a_card_is_read_as_people_type_it(typed, card):
    assert read_card(typed) == card


@pytest.mark.parametrize("typed", ["1S", "11H", "A", "AX", "J"])
def test_what_is_not_a_card_is_refused(typed):
    with pytest.raises(Refused, match="not a card"):
        read_card(typed)


@pytest.mark.parametrize("count", [5, 30, 100])
def test_no_card_comes_twice_until_a_joker_or_an_empty_deck(count):
    ids = list(range(1, count + 1))
    fight = SavageFight(id=200, members=ids, fighters={id: SavageFighter() for id in ids})
    cast = [World(), fight, *(DeluxeSheet(id=id) for id in ids)]
    play = Play(GAMES["savage"], SeededDice(1), records=cast, last_id=200, logged=False)
    StartFight(fight=200).run(play)
    gone, jokers = [], 0
    for _ in range(40):
        cards = [fight.fighters[id].card for id in fight.members]
        assert cards == sorted(cards, key=DECK.index)
        plain = [card for card in cards if card != "Joker"]
        assert count > 54 or len(set(plain)) == len(plain)
        if len(gone) + count <= 54:
            assert not set(gone) & set(cards)
            assert len(fight.deck) == 54 - len(gone) - count
        jokers += "Joker" in cards
        gone = [] if "Joker" in cards else gone + cards
        for _ in ids:
            NextTurn().run(play)
    assert jokers


def test_the_app_deals_around_real_cards_and_undo_restores_the_deck(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    table.start({bo: "Joker"})
    assert (table.card(bo), len(table.fight.deck)) == ("Joker", 52)
    table.next()
    before = table.snapshot()
    table.next()
    assert len(table.fight.deck) == 52
    table.undo()
    assert table.snapshot() == before


def test_a_card_typed_twice_is_queried(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    start = StartFight(fight=table.fight_id, opening=Opening(draws={ana: "AS", bo: "as"}))
    with pytest.raises(Unconfirmed, match="A♠"):
        services.perform(table.referee, start, confirmed=False)


def test_a_player_deals_no_cards(table):
    ana = table.hero()
    player = table.player(ana)
    table.begin({ana: "2S"})
    with pytest.raises(NotAllowed):
        table.next({ana: "Joker"}, by=player)
    table.set(real_cards=True)
    with pytest.raises(NotAllowed, match="real deck"):
        table.next(by=player)


def test_the_surprised_get_no_card_in_round_one(table):
    ana, bo = table.hero(), table.npc()
    table.prepare(ana, bo)
    table.start({ana: "2C", bo: "AS"}, surprised=[bo])
    assert (table.acting, table.card(bo)) == ([ana], "")
    table.next({ana: "2C", bo: "AS"})
    assert (table.acting, table.fight.round) == ([bo], 2)


def test_a_shaken_fighter_rolls_once_a_round_however_the_cards_are_redrawn(table):
    ana, bo, cy = table.hero(), table.npc(shaken=True), table.npc("Cy")
    table.begin({ana: "KS", bo: "2S", cy: "9S"})
    table.do(Redraw(who=bo, card="AS"))
    assert table.acting == [ana]
    table.next(dice=[1])
    assert table.acting == [bo]
    table.do(Redraw(who=bo, card="2C"))
    table.next()
    assert table.acting == [cy]
    table.next({ana: "KS", bo: "2S", cy: "9S"})
    assert (table.fight.round, table[bo].shaken) == (2, True)


def test_a_redrawn_joker_takes_its_bonus_with_it(table):
    ana = table.hero()
    table.begin({ana: "Joker"})
    assert table.effects(ana) == ["Joker"]
    table.do(Redraw(who=ana, card="3S"))
    assert table.effects(ana) == []


def test_with_the_older_rule_only_a_raise_lets_him_act(table):
    ana, bo = table.npc("Ana", shaken=True), table.npc(shaken=True)
    table.set(shaken_recovery="raise")
    table.begin({ana: "AS", bo: "KS"}, [4])
    assert not table[ana].shaken
    assert "recovering" in table.do(Defend(who=ana)).warnings[0]
    table.next(dice=[6, 2])
    assert table.do(Defend(who=bo)).warnings == []


def test_acting_while_shaken_gets_a_warning(table):
    ana = table.npc("Ana", shaken=True)
    table.begin({ana: "AS"}, [3])
    assert table.do(Defend(who=ana)).warnings == ["Ana acted while Shaken."]


def test_a_group_shares_a_card_and_a_turn_and_each_recovers_alone(table):
    ana = table.hero()
    table.prepare(ana)
    thugs = table.extras(3, shaken=True)
    table.start({ana: "2C", thugs[0]: "9H"}, [4, 1, 5])
    assert table.acting == thugs
    assert [table[id].shaken for id in thugs] == [False, True, False]
    table.do(Leave(fight=table.fight_id, who=thugs[0]))
    assert table.acting == thugs[1:]
    table.next()
    assert table.acting == [ana]


def test_a_group_goes_on_without_its_first_member_and_can_be_split(table):
    ana = table.hero()
    table.prepare(ana)
    first, second, third = table.extras(3)
    table.start({ana: "AS", first: "9H"})
    table.do(DealDamage(targets=[first], damage="9"))
    table.do(Regroup(fight=table.fight_id, targets=[third], together=False))
    table.do(Regroup(fight=table.fight_id, targets=[third, second]))
    table.next()
    assert table.acting == [second, third]
    table.do(Regroup(fight=table.fight_id, targets=[third], together=False))
    table.next({ana: "2C", first: "AH", second: "3C", third: "4C"})
    assert table.acting == [third]


def test_wild_cards_never_share_a_card(table):
    table.prepare(table.hero())
    bosses = table.extras(2, wild_card=True)
    assert [table.state.get(Fight, table.fight_id).fighters[id].group for id in bosses] == [None, None]
    with pytest.raises(Refused, match="Wild Card"):
        table.do(Regroup(fight=table.fight_id, targets=bosses))


def test_a_newcomer_is_dealt_in_and_acts_this_round(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "2C"})
    table.do(Join(fight=table.fight_id, characters=[bo]))
    assert table.acting == [ana]
    table.next()
    assert (table.acting, table.fight.round) == ([bo], 1)


def test_someone_skipped_while_down_has_lost_that_turn(table):
    ana, bo, cy = table.hero(), table.npc(), table.npc("Cy")
    cards = {ana: "AS", bo: "KS", cy: "QS"}
    table.begin(cards)
    table.do(EditCharacter(who=bo, values={"state": "down"}))
    table.next()
    table.do(EditCharacter(who=bo, values={"state": "up"}))
    table.next(cards)
    assert table.fight.round == 2


@pytest.fixture
def holding(table):
    ana, bo = table.hero(skills={"Fighting": "d8"}), table.npc()
    table.begin({ana: "AS", bo: "KS"})
    table.do(Hold(who=ana))
    return ana, bo


def test_a_holder_gets_no_new_card(table, holding):
    ana, bo = holding
    assert table.acting == [bo]
    table.next({ana: "AH", bo: "2S"})
    assert (table.card(ana), table.acting, table.effects(ana)) == ("", [bo], ["On Hold"])


def test_an_interrupt_needs_an_opposed_agility_roll_and_the_broken_turn_goes_on(table, holding):
    ana, bo = holding
    player = table.player(ana)
    table.do(Interrupt(who=ana), [4, 1, 5], by=player)
    assert (table.acting, table.effects(ana)) == ([bo], ["On Hold"])
    with pytest.raises(Refused, match="tried that already"):
        table.do(Interrupt(who=ana), by=player)
    with pytest.raises(NotAllowed):
        table.do(Interrupt(who=ana, opposed=False), by=player)
    table.next({bo: "2S"})
    table.do(Interrupt(who=ana), [5, 1, 4], by=player)
    assert (table.acting, table.effects(ana)) == ([ana], [])
    assert table.do(Attack(who=ana, target=bo), [1, 1], by=player).warnings == []
    table.next(by=player)
    assert (table.acting, table.fight.round) == ([bo], 2)


def test_an_interrupt_that_ties_is_simultaneous(table, holding):
    ana, _ = holding
    outcome = table.do(Interrupt(who=ana), [4, 1, 4])
    assert "savage.simultaneous" in [event.kind for event in outcome.events]
    assert (table.acting, table.effects(ana)) == ([ana], [])


def test_a_trick_on_a_holder_lasts_until_he_acts(table, holding):
    ana, bo = holding
    table.do(Trick(who=bo, target=ana, attribute="Smarts", description="Look out!"), [4, 2, 1])
    table.next({bo: "2S"})
    assert table[ana].parry == 4
    assert table.do(Attack(who=ana, target=bo), [1, 1]).warnings == []
    assert (table[ana].parry, table.effects(ana)) == (6, [])


@pytest.mark.parametrize("cause", ["damage", "trick", "correction"])
def test_being_shaken_loses_the_hold(table, holding, cause):
    ana, bo = holding
    if cause == "damage":
        table.do(DealDamage(targets=[ana], damage="5"))
    elif cause == "trick":
        table.do(Trick(who=bo, target=ana, attribute="Smarts", description="Boo!"), [5, 1, 1])
    else:
        table.do(EditCharacter(who=ana, values={"shaken": True}))
    assert "On Hold" not in table.effects(ana)
    table.next({ana: "2S", bo: "3S"})
    assert table.card(ana) == "2S"


def test_with_everyone_on_hold_rounds_pass_one_at_a_time(table, holding):
    ana, bo = holding
    table.do(Hold(who=bo))
    assert table.fight.round == 1
    table.next()
    assert (table.acting, table.fight.round) == ([], 2)
    table.do(Interrupt(who=ana))
    assert table.acting == [ana]
    table.do(EndFight(fight=table.fight_id))
    assert table.effects(bo) == []


def test_defending_lasts_until_the_next_turn(table):
    ana = table.hero()
    table.begin({ana: "2S"})
    table.do(Defend(who=ana))
    assert table[ana].parry == 4
    table.next({ana: "3S"})
    assert table[ana].parry == 2


def test_someone_who_came_off_last_rounds_hold_can_be_removed_on_that_turn(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "AS", bo: "2C"})
    table.do(Hold(who=ana))
    table.next({bo: "3C"})
    table.do(Interrupt(who=ana, opposed=False))
    table.do(Leave(fight=table.fight_id, who=bo))
    table.do(Leave(fight=table.fight_id, who=ana))
    assert (table.fight.members, table.acting) == ([], [])


def test_a_joker_and_a_hold_stay_in_the_fight_when_their_owner_is_copied_or_exported(table):
    ana, bo = table.hero(), table.npc()
    table.begin({ana: "Joker", bo: "2C"})
    table.do(Hold(who=ana))
    assert table.effects(ana) == ["Joker", "On Hold"]
    (copy,) = table.do(CopyCharacter(who=ana, role="library")).added
    assert (copy.effects, character_file(table.referee, ana).character["effects"]) == ({}, {})

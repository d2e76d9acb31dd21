"""What has been undone stays to be redone, until the referee gives it up."""

import pytest

from campaigns.characters.rules.rolls import RollDice, RollTrait, WriteNote
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused, Unconfirmed
from campaigns.engine.gametime import HOUR
from campaigns.features.calls.rules import CallForRoll
from campaigns.features.clock.rules import MoveClock
from campaigns.store import services, undo
from campaigns.store.campaigns import choose_dice
from campaigns.store.real_dice import wanted
from campaigns.visibility.rerolls import rerolls
from combat.board import board_of
from combat.nomad.rules.attack import Attack
from combat.rules.turns import NextTurn
from tests.duel import duellists
from tests.forms import Form, opened


def rewind(table, count, command=NextTurn):
    """Play some actions and undo them all. Returns the state that they had led to."""
    first, *_ = [table.do(command()).entry.number for _ in range(count)]
    reached = table.snapshot()
    undo.undo(table.referee, back_to=first)
    return reached


def redo_all(table):
    while undo.next_to_redo(table.campaign):
        undo.redo(table.referee)


def test_rolls_and_notes_leave_thirty_undone_actions_to_be_redone(nomad):
    vega, rook = duellists(nomad)
    player = nomad.player(vega, real_dice=False)
    reached = rewind(nomad, 30)
    assert nomad.post("roll_dice", player, dice="1d6").status_code == 204
    for command, by in (
        (RollTrait(who=vega, trait="Combat"), player),
        (CallForRoll(targets=[vega], trait="Combat"), nomad.referee),
        (WriteNote(text="Where were we?"), nomad.referee),
    ):
        assert services.perform(by, command, confirmed=False).entry
    draft = services.perform(nomad.referee, RollTrait(who=rook, trait="Combat"), confirmed=False).draft
    services.supply_roll(nomad.referee, draft.key, wanted(draft)[0].name, "3 4", confirmed=False)
    assert undo.count_to_redo(nomad.campaign) == 30
    redo_all(nomad)
    assert nomad.snapshot() == nomad.folded() == reached


def test_undo_after_redo_takes_back_what_was_redone_and_not_a_roll_made_meanwhile(nomad):
    vega, rook = duellists(nomad)
    rewind(nomad, 2)
    nomad.do(RollDice(dice="1d6"), [4])
    undo.redo(nomad.referee)
    assert nomad.state.fight.turn == rook
    nomad.undo()
    assert nomad.state.fight.turn == vega
    assert "rolls 1d6" in nomad.client().get(nomad.url("log")).text


def test_a_player_is_told_that_the_referee_is_rewinding_and_cannot_overrule_it(nomad):
    vega, _ = duellists(nomad)
    player = nomad.player(vega)
    rewind(nomad, 2)
    before = nomad.snapshot()
    for command in (NextTurn(), EditCharacter(who=vega, values={"standing": {"nomad.parry": "never"}})):
        with pytest.raises(Refused, match="referee is rewinding"):
            services.perform(player, command, confirmed=True)
    assert (nomad.snapshot(), undo.count_to_redo(nomad.campaign)) == (before, 2)


def test_the_word_about_rewinding_does_not_stay_on_a_players_attack_form(nomad):
    vega, rook = duellists(nomad)
    player = nomad.player(vega)
    rewind(nomad, 2)
    response = nomad.post("attack", player, form=1, inline="turn", who=vega, target=rook)
    assert (response.status_code, response.text) == (422, services.REWINDING)


def test_the_referee_is_asked_before_an_action_drops_several(nomad):
    _, rook = duellists(nomad)
    rewind(nomad, 3)
    form = opened(nomad.client(), nomad.url("act", "deal_damage"))
    assert "3 undone actions can still be redone" in form.send(targets=rook, damage="1").text
    assert (nomad[rook].stamina, undo.count_to_redo(nomad.campaign)) == (14, 3)
    assert form.send(confirmed=1).status_code == 204
    assert (nomad[rook].stamina, undo.count_to_redo(nomad.campaign)) == (13, 0)


def test_a_button_asks_in_the_dialog(nomad):
    vega, rook = duellists(nomad)
    rewind(nomad, 2)
    asked = nomad.post("next_turn", turn=board_of(nomad.state.fight, nomad.referee).turn_key)
    assert (asked["HX-Retarget"], nomad.state.fight.turn) == ("#dialog-body", vega)
    assert Form(nomad.client(), asked.text).send(confirmed=1).status_code == 204
    assert nomad.state.fight.turn == rook


def test_one_undone_action_is_dropped_unasked_even_by_a_player(nomad):
    vega, _ = duellists(nomad)
    rewind(nomad, 1)
    assert services.perform(nomad.player(vega), NextTurn(), confirmed=False).entry
    assert undo.next_to_redo(nomad.campaign) is None


@pytest.mark.parametrize("real_dice", [True, False])
def test_an_attack_asks_before_its_dice_count_so_that_no_result_is_favoured(nomad, real_dice):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [1, 1])
    rewind(nomad, 2)
    choose_dice(nomad.member, real_dice)
    with pytest.raises(Unconfirmed):
        services.perform(nomad.referee, Attack(who=vega, target=rook, modifier=-20), confirmed=False)
    assert not nomad.campaign.drafts.exists()


def test_having_agreed_the_referee_is_not_asked_again_when_a_player_types_the_dice(nomad):
    vega, rook = duellists(nomad)
    player = nomad.player(vega)
    rewind(nomad, 2)
    draft = services.perform(nomad.referee, Attack(who=vega, target=rook), confirmed=True).draft
    assert services.supply_roll(player, draft.key, wanted(draft)[0].name, "1 1", confirmed=False).entry
    assert undo.count_to_redo(nomad.campaign) == 0


def test_one_question_covers_both_the_rules_doubt_and_the_undone_actions(nomad):
    duellists(nomad)
    rewind(nomad, 2)
    with pytest.raises(Unconfirmed, match=r"is running.*2 undone actions"):
        services.perform(nomad.referee, MoveClock(seconds=HOUR), confirmed=False)


def test_a_reroll_spends_a_benny_so_it_waits_for_the_rewinding_too(savage):
    ana = savage.add("Ana", wild_card=True)
    player = savage.player(ana, real_dice=False)
    rewind(savage, 2, lambda: MoveClock(seconds=HOUR))
    savage.do(RollTrait(who=ana, trait="Notice"), by=player)
    (offer,) = rerolls(player.at(savage.state))
    with pytest.raises(Refused, match="referee is rewinding"):
        services.reroll(player, offer.entry, offer.name)
    assert (savage[ana].bennies, undo.count_to_redo(savage.campaign)) == (3, 2)


def test_amending_a_plain_roll_keeps_redo(nomad):
    vega, _ = duellists(nomad)
    reached = rewind(nomad, 2)
    number = nomad.do(RollTrait(who=vega, trait="Combat"), [3, 3]).entry.number
    services.amend(nomad.referee, number, RollTrait(who=vega, trait="Combat", modifier=1), confirmed=False)
    assert undo.count_to_redo(nomad.campaign) == 2
    redo_all(nomad)
    assert nomad.snapshot() == reached


def test_playing_on_lets_the_players_act(nomad):
    vega, _ = duellists(nomad)
    player = nomad.player(vega)
    rewind(nomad, 2)
    assert "2 actions to redo" in nomad.client().get(nomad.url("table")).text
    assert "to redo" not in nomad.client(player).get(nomad.url("table")).text
    form = opened(nomad.client(), nomad.url("act", "play_on"), entry=undo.next_to_redo(nomad.campaign).number)
    assert form.send().status_code == 204
    assert services.perform(player, NextTurn()).entry

"""Once only, real dice, and whose they are."""

import pytest

from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.prompts import Answer, CancelPrompt
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store import services
from campaigns.store.campaigns import choose_dice, update_campaign
from campaigns.store.real_dice import wanted
from campaigns.store.services import perform, supply_roll
from campaigns.visibility import redact
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import StartFight
from combat.rules.turns import NextTurn
from tests.duel import duellists, prepare


def test_a_command_sent_twice_with_one_key_happens_once(nomad):
    _, rook = duellists(nomad)
    first, second = (perform(nomad.referee, NextTurn(), "same-key") for _ in range(2))
    assert (first.repeated, second.repeated, nomad.state.fight.turn) == (False, True, rook)


def test_a_command_that_waits_for_dice_changes_nothing_and_starts_once(nomad):
    vega, rook = duellists(nomad)
    before = nomad.snapshot()
    draft = perform(nomad.referee, Attack(who=vega, target=rook), "same-key").draft
    assert perform(nomad.referee, Attack(who=vega, target=rook), "same-key").repeated
    assert (nomad.snapshot(), nomad.campaign.drafts.count()) == (before, 1)
    assert [(request.who, request.purpose, str(request.pool)) for request in wanted(draft)] == [
        (vega, "Attack", "2d6")
    ]


def test_the_turn_and_undo_wait_for_real_dice_but_a_correction_does_not(nomad):
    vega, rook = duellists(nomad)
    draft = perform(nomad.referee, Attack(who=vega, target=rook)).draft
    for blocked in (lambda: nomad.do(NextTurn()), nomad.undo):
        with pytest.raises(Refused, match="waiting for a roll"):
            blocked()
    nomad.do(EditCharacter(who=rook, values={"stamina": 9}))
    services.discard_draft(nomad.referee, draft.key)
    nomad.do(NextTurn())
    assert (nomad[rook].stamina, nomad.state.fight.turn) == (9, rook)


def test_a_prompt_holds_the_turn_until_it_is_answered_or_cancelled(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    with pytest.raises(Refused, match="waiting for Rook"):
        nomad.do(NextTurn())
    nomad.do(CancelPrompt(prompt=nomad.prompt.id))
    nomad.do(NextTurn())
    assert (nomad[rook].stamina, nomad.state.fight.turn) == (14, rook)


def test_an_answer_is_checked_against_the_state_when_it_is_given(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.do(EditCharacter(who=rook, values={"parry_dice": 1}))
    with pytest.raises(Refused, match="Needs 2 Parry Dice; has 1"):
        nomad.answer("high")


def test_each_person_is_asked_only_for_their_own_characters_rolls(nomad):
    vega, rook = duellists(nomad)
    choose_dice(nomad.member, False)
    attacker, defender = nomad.player(vega), nomad.player(rook, real_dice=False)
    draft = perform(attacker, Attack(who=vega, target=rook)).draft
    name = wanted(draft)[0].name
    with pytest.raises(NotAllowed):
        supply_roll(defender, draft.key, name, "1 1")
    with pytest.raises(NotAllowed):
        services.discard_draft(attacker, draft.key)
    supply_roll(attacker, draft.key, name, "4 4")

    # Rook's player takes the hit, but the damage is Vega's roll.
    draft = perform(defender, Answer(prompt=nomad.prompt.id, choice="none")).draft
    assert [(request.who, request.purpose) for request in wanted(draft)] == [(vega, "Damage")]
    entry = supply_roll(attacker, draft.key, wanted(draft)[0].name, "9").entry
    assert (nomad[rook].stamina, entry.author) == (5, defender.author.name)


def test_the_apps_dice_keep_their_faces_while_a_real_roll_is_awaited(nomad):
    choose_dice(nomad.member, False)
    ids = [nomad.add(name) for name in ("Vega", "Rook", "Lin")]
    players = [nomad.player(id) for id in ids[:2]]
    draft = perform(nomad.referee, StartFight(fight=prepare(nomad, *ids))).draft
    (rolled,) = draft.attempt["faces"].values()
    assert [request.who for request in wanted(draft)] == ids[:2]
    for player, request in reversed(list(zip(players, wanted(draft), strict=True))):
        outcome = supply_roll(player, draft.key, request.name, "7")
    assert outcome.entry.faces[f"Initiative/{ids[2]}/1"] == rolled


def test_the_referee_can_hand_the_rest_of_a_command_to_the_app(nomad):
    ids = [nomad.add(name) for name in ("Vega", "Rook", "Lin")]
    draft = perform(nomad.referee, StartFight(fight=prepare(nomad, *ids))).draft
    supply_roll(nomad.referee, draft.key, wanted(draft)[0].name, "3 4")
    entry = supply_roll(nomad.referee, draft.key, wanted(draft)[1].name, None, rest=True).entry
    assert sorted(faces.get("typed", False) for faces in entry.faces.values()) == [False, False, True]


def test_a_roll_is_taken_only_once(nomad):
    draft = perform(nomad.referee, RollDice(dice="2d6")).draft
    supply_roll(nomad.referee, draft.key, wanted(draft)[0].name, "7")
    with pytest.raises(Stale):
        supply_roll(nomad.referee, draft.key, wanted(draft)[0].name, "8")


def test_the_referee_can_forbid_real_dice(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    waiting = perform(player, RollTrait(who=vega, trait="Social")).draft
    nomad.do(ChangeSettings(values={"players_real_dice": False}))
    with pytest.raises(NotAllowed, match="turned off real dice"):
        supply_roll(player, waiting.key, wanted(waiting)[0].name, "12")
    assert perform(player, RollTrait(who=vega, trait="Social")).entry


def test_a_secret_roll_for_a_players_character_is_the_referees_to_make(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    draft = perform(nomad.referee, RollTrait(who=vega, trait="Stealth", secret=True)).draft
    assert not services.may_roll(player, draft, wanted(draft)[0])


def test_a_player_acts_only_for_their_own_character_on_their_own_turn(nomad):
    vega, rook = duellists(nomad)
    player = nomad.player(rook)
    for command in (Attack(who=rook, target=vega), Attack(who=vega, target=rook), NextTurn()):
        with pytest.raises(NotAllowed):
            perform(player, command)
    nomad.do(NextTurn())
    nomad.do(NextTurn(), by=player)
    assert nomad.state.fight.round == 2


def test_nothing_changes_in_an_archived_campaign(nomad):
    update_campaign(nomad.campaign, archived=True)
    with pytest.raises(NotAllowed, match="archived"):
        nomad.add("Vega")


def test_a_command_that_would_take_a_value_past_its_limit_is_refused_whole(nomad):
    vega = nomad.add("Vega", wounds=9999)
    with pytest.raises(Refused, match="past its limit"):
        nomad.do(DealDamage(targets=[vega], damage="14"), [6, 6])
    assert nomad[vega].stamina == 14


def test_the_referee_is_offered_his_own_rolls_before_the_players(nomad):
    vega, pirate = nomad.add("Vega"), nomad.add("Pirate", role="npc")
    nomad.player(vega)
    draft = perform(nomad.referee, StartFight(fight=prepare(nomad, vega, pirate))).draft
    assert [roll.who for roll in redact(draft, nomad.referee).rolls] == ["Pirate", "Vega"]

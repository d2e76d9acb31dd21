from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage, RollDice, WriteNote
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.features.advancement.rules import NewNight
from campaigns.features.calls.rules import CallForRoll, CallWithConsequence
from campaigns.features.calls.selectors import current_call, latest_call
from campaigns.features.clock.rules import MoveClock
from campaigns.store import services
from campaigns.store.real_dice import wanted
from campaigns.store.viewer import Viewer
from campaigns.visibility import redact
from combat.rules.turns import NextTurn
from tests.evening import duel, edit, form, page, story


def results(table, viewer=None):
    table.campaign.refresh_from_db()
    call = latest_call(Viewer(table.campaign, (viewer or table.referee).member))
    return call and [(result.name, result.roll.total, result.outcome) for result in call.results]


def test_each_rolls_with_his_own_skill_and_penalties_and_the_best_is_listed_first(nomad):
    vega, lin = nomad.add("Vega", stealth=1, fatigue=1), nomad.add("Lin", stealth=3)
    nomad.do(CallForRoll(targets=[vega, lin], trait="Stealth", modifier=-2), [4, 5, 3, 4])
    assert results(nomad) == [("Lin", 8, "success"), ("Vega", 7, "failure")]
    assert "The referee calls for Stealth at −2." in story(nomad.referee)
    assert all("1 of 2 succeeded" in page(nomad, route) for route in ("campaign", "table"))
    assert "1 of 2 succeeded" in page(nomad, "tv", by=nomad.player())


def test_a_skill_that_only_one_has_is_rolled_unskilled_by_the_rest(savage):
    doc, tally = savage.add("Doc", skills={"Knowledge (Law)": "d8"}), savage.add("Tally")
    savage.do(CallForRoll(targets=[doc, tally], trait="Knowledge (Law)"), [8, 1, 3])
    assert results(savage) == [("Doc", 9, "success with a raise"), ("Tally", 1, "failure")]
    with pytest.raises(Refused, match="Nobody chosen has"):
        savage.do(CallForRoll(targets=[tally], trait="Knowledge (Law)"))


def test_those_with_real_dice_are_asked_at_once_and_the_app_rolls_for_the_rest(nomad):
    party = [nomad.add(name) for name in ("Vega", "Lin", "Oriel")]
    for who, real in zip(party, [True, False, True], strict=True):
        nomad.player(who, real_dice=real)
    outcome = services.perform(nomad.referee, CallForRoll(targets=party, trait="Social"))
    assert [request.who for request in wanted(outcome.draft)] == [party[0], party[2]]
    nomad.finish(outcome, [1, 1, 6, 6])
    assert {("Vega", 2, "failure"), ("Oriel", 12, "success")} < set(results(nomad))


def test_in_a_secret_call_a_player_types_his_dice_and_learns_nothing_else(savage):
    mara = savage.add("Mara", wild_card=True, skills={"Notice": "d8"})
    player = savage.player(mara)
    before = story(player)
    call = CallForRoll(targets=[mara], trait="Notice", modifier=-7, modifier_label="Sniper", secret=True)
    draft = services.perform(savage.referee, call).draft
    asked = page(savage, by=player)
    assert "Mara: Notice, d8 and the Wild Die" in asked
    assert not any(word in asked for word in ("Sniper", "−7", "Secret call"))
    roll = {"key": "one-time-key", "draft": draft.key, "name": draft.wanted[0]["name"], "faces": "7 2"}
    headers = {"HX-Request": "true", "X-Results": "1"}
    response = savage.client(player).post(savage.url("act", "type_roll"), roll, headers=headers)
    assert '"notices": [], "results": []' in response["HX-Trigger"]
    assert results(savage) == [("Mara", 0, "failure")]
    assert (results(savage, player), story(player)) == (None, before)
    assert not any(word in page(savage, by=player) for word in ("Notice", "reroll"))
    with pytest.raises(NotAllowed):
        services.reroll(player, savage.campaign.last_entry, roll["name"])


def test_a_secret_call_leaves_the_last_open_one_on_the_players_pages(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    nomad.do(CallForRoll(targets=[vega], trait="Stealth", secret=True), [1, 2])
    assert results(nomad, player) == [("Vega", 8, "success")]
    assert results(nomad) == [("Vega", 3, "failure")]


def test_players_get_no_row_for_a_hidden_npc_and_no_dice_for_one_in_sight(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook", role="npc")
    sniper = nomad.add("Sniper", role="npc", hidden=True)
    player = nomad.player(vega)
    duel(nomad, vega, rook, sniper)
    nomad.do(CallForRoll(targets=[vega, rook, sniper], trait="Stealth"), [4, 4, 1, 1, 6, 6])
    assert results(nomad, player) == [("Vega", 8, "success"), ("Rook", 2, "failure")]
    assert latest_call(Viewer(nomad.campaign, player.member)).results[1].roll.dice == []
    assert "1 of 2 succeeded" in page(nomad, "table", by=player)


def test_a_waiting_call_does_not_hold_up_a_fight_and_survives_a_death(nomad):
    vega, lin = nomad.add("Vega"), nomad.add("Lin")
    fight, _ = duel(nomad, vega, lin)
    waiting = services.perform(nomad.referee, CallForRoll(targets=[vega, lin], trait="Stealth"))
    nomad.do(NextTurn())
    assert nomad.state.fight.turn == lin
    edit(nomad, lin, state="dead")
    assert nomad.finish(waiting, [5, 5]).warnings == ["Left out, as dead or out of play: Lin."]
    assert "1 of 1 succeeded" in page(nomad, "fight", fight)
    nomad.do(NextTurn())
    assert "succeeded" not in page(nomad, "fight", fight)


def test_the_form_starts_with_the_party_and_can_add_an_npc_a_tick_and_be_amended(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook", role="npc")
    nomad.add("Lin", state="down")
    nomad.do(AddEffect(targets=[vega], name="Keen", modifiers={"all": 2}, tick=True))
    assert form(nomad, "call_for_roll").send(npcs=[rook], ticks=list(nomad[vega].effects)).status_code == 204
    nomad.finish(services.Outcome(draft=nomad.campaign.drafts.get()), [3, 3, 2, 2])
    assert results(nomad) == [("Vega", 8, "success"), ("Rook", 4, "failure")]
    form(nomad, "call_for_roll", amends=nomad.campaign.last_entry).send(modifier="-1")
    assert results(nomad) == [("Vega", 7, "failure"), ("Rook", 3, "failure")]


def test_a_benny_reroll_changes_one_row_of_the_list(savage):
    mara, boris = (savage.add(name, wild_card=True) for name in ("Mara", "Boris"))
    entry = savage.do(CallForRoll(targets=[mara, boris], trait="Vigor"), [2, 1, 4, 1]).entry
    savage.finish(services.reroll(savage.player(mara), entry.number, f"Vigor/{mara}/1"), [5, 1])
    assert results(savage) == [("Mara", 5, "success"), ("Boris", 4, "success")]


@pytest.mark.parametrize("then", [None, NewNight(), MoveClock(seconds=60)])
def test_the_list_goes_when_the_call_is_undone_or_play_moves_on(nomad, then):
    nomad.do(CallForRoll(targets=[nomad.add("Vega")], trait="Social"), [4, 4])
    nomad.do(then) if then else nomad.undo()
    assert "succeeded" not in page(nomad)


def shown(table, viewer=None):
    table.campaign.refresh_from_db()
    return current_call(Viewer(table.campaign, (viewer or table.referee).member))


def type_in(table, who, faces):
    draft = table.campaign.drafts.get()
    name = next(request.name for request in wanted(draft) if request.who == who)
    services.supply_roll(table.referee, draft.key, name, faces)


def test_a_note_or_a_free_roll_leaves_the_list_and_undoing_the_next_action_brings_it_back(nomad):
    nomad.do(CallForRoll(targets=[nomad.add("Vega")], trait="Social"), [4, 4])
    nomad.do(WriteNote(text="The guard yawns."))
    nomad.do(RollDice(dice="1d6"), [3])
    assert shown(nomad)
    nomad.do(MoveClock(seconds=60))
    assert not shown(nomad)
    nomad.undo()
    assert shown(nomad)


def test_a_soak_of_the_calls_own_damage_leaves_the_list(savage):
    mara = savage.add("Mara", wild_card=True)
    savage.do(CallWithConsequence(targets=[mara], trait="Agility", damage="12"), [1, 2])
    savage.answer(redact(savage.prompt, savage.referee).options[0][0].value, [3, 2])
    assert [result.name for result in shown(savage).results] == ["Mara"]


def test_an_action_that_players_cannot_see_leaves_the_list_on_their_pages(nomad):
    vega, sniper = nomad.add("Vega"), nomad.add("Sniper", role="npc", hidden=True)
    player = nomad.player(vega)
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    nomad.do(DealDamage(targets=[sniper], damage="1"))
    assert (bool(shown(nomad, player)), bool(shown(nomad))) == (True, False)


def test_the_list_is_gone_a_quarter_of_an_hour_later(nomad):
    nomad.do(CallForRoll(targets=[nomad.add("Vega")], trait="Social"), [4, 4])
    nomad.campaign.entries.update(at=timezone.now() - timedelta(minutes=15))
    assert not shown(nomad)


def test_each_result_is_shown_as_it_comes_in_however_many_roll(nomad):
    crew = [nomad.add(f"Hand {n}") for n in range(7)]
    player = nomad.player(crew[-1])
    services.perform(nomad.referee, CallForRoll(targets=crew, trait="Social"))
    first = shown(nomad, player)
    assert (first.results, len(first.to_roll)) == ([], 7)
    for n, hand in enumerate(crew[:-1], 1):
        type_in(nomad, hand, f"{n} 4")
        assert [result.roll.total for result in shown(nomad, player).results] == list(range(n + 4, 4, -1))
    asked = page(nomad, by=player)
    assert all(words in asked for words in ("3 of 6 succeeded", "1 to roll", "Hand 6 is rolling"))
    assert "rolls Social" not in asked  # His dice box has none of the others' results.
    type_in(nomad, crew[-1], "6 6")
    last = shown(nomad, player)
    assert (last.id, last.passed, last.to_roll) == (first.id, 4, [])


def test_a_new_call_takes_the_old_ones_place_while_it_waits_and_gives_it_back_if_discarded(nomad):
    vega = nomad.add("Vega")
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    draft = services.perform(nomad.referee, CallForRoll(targets=[vega], trait="Stealth")).draft
    assert shown(nomad).heading.facts["call"] == "Stealth"
    services.discard_draft(nomad.referee, draft.key)
    assert shown(nomad).heading.facts["call"] == "Social"


def test_a_waiting_call_goes_as_play_moves_on_and_returns_with_its_next_result(nomad):
    vega, lin = nomad.add("Vega"), nomad.add("Lin")
    services.perform(nomad.referee, CallForRoll(targets=[vega, lin], trait="Social"))
    nomad.do(MoveClock(seconds=60))
    assert not shown(nomad)
    type_in(nomad, vega, "4 4")
    assert shown(nomad).to_roll == ["Lin"]


def test_only_referees_see_a_secret_calls_results_come_in(nomad):
    vega, lin = nomad.add("Vega"), nomad.add("Lin")
    players = nomad.player(vega), nomad.player(lin)
    services.perform(nomad.referee, CallForRoll(targets=[vega, lin], trait="Social", secret=True))
    type_in(nomad, vega, "4 4")
    assert results(nomad) == [("Vega", 8, "success")]
    for player in players:
        seen = page(nomad, by=player) + page(nomad, "tv", by=player)
        assert not any(words in seen for words in ("calls for", "success", "is rolling", "rolls Social"))


def test_players_do_not_wait_for_a_hidden_npcs_roll(nomad):
    vega, sniper = nomad.add("Vega"), nomad.add("Sniper", role="npc", hidden=True)
    player = nomad.player(vega)
    services.perform(nomad.referee, CallForRoll(targets=[vega, sniper], trait="Stealth"))
    assert (shown(nomad, player).to_roll, shown(nomad).to_roll) == (["Vega"], ["Vega", "Sniper"])


def test_a_player_dismisses_a_call_for_himself_and_a_referee_for_everyone(nomad):
    vega = nomad.add("Vega")
    player, other = nomad.player(vega), nomad.player()
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    call = shown(nomad).id
    for _ in range(2):
        assert nomad.post("dismiss_call", player, call=call).status_code == 204
    assert [bool(shown(nomad, each)) for each in (player, other, nomad.referee)] == [False, True, True]
    assert "succeeded" in page(nomad, "tv", by=other)
    nomad.post("dismiss_call", call=call)
    assert [bool(shown(nomad, each)) for each in (other, nomad.referee)] == [False, False]
    assert "succeeded" not in page(nomad, "tv", by=other)


def test_a_late_dismissal_leaves_a_newer_call(nomad):
    vega = nomad.add("Vega")
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    old = shown(nomad).id
    nomad.do(CallForRoll(targets=[vega], trait="Social"), [4, 4])
    assert nomad.post("dismiss_call", call=old).status_code == 204
    assert shown(nomad)


def test_a_fear_checks_results_come_in_as_any_calls_do(savage):
    mara, boris = (savage.add(name, wild_card=True) for name in ("Mara", "Boris"))
    form(savage, "fear_check").send(targets=[mara, boris])
    type_in(savage, mara, "5 1")
    assert (results(savage), shown(savage).to_roll) == ([("Mara", 5, "success")], ["Boris"])

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.features.advancement.rules import NewNight
from campaigns.features.calls.rules import CallForRoll
from campaigns.features.calls.selectors import latest_call
from campaigns.features.clock.rules import MoveClock
from campaigns.store import services
from campaigns.store.real_dice import wanted
from campaigns.store.viewer import Viewer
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


@pytest.mark.parametrize("then", [None, NewNight(), MoveClock(seconds=3601)])
def test_the_list_goes_when_the_call_is_undone_or_is_old_news(nomad, then):
    nomad.do(CallForRoll(targets=[nomad.add("Vega")], trait="Social"), [4, 4])
    nomad.do(then) if then else nomad.undo()
    assert "succeeded" not in page(nomad)

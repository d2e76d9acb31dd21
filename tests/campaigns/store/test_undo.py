import pytest

from campaigns.characters.rules.rolls import WriteNote
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import NotAllowed, Stale
from campaigns.features.notes.services import read_note, write_note
from campaigns.store import undo
from campaigns.store.real_dice import wanted
from campaigns.store.services import amend, discard_draft
from campaigns.visibility.log import LogFilter, read_log
from combat.nomad.rules.attack import Attack
from combat.rules.turns import NextTurn
from tests.duel import duellists, start


def top(table):
    return undo.top(table.campaign).number


def test_undoing_a_fumble_restores_shield_dice_and_stamina_and_keeps_the_entry_marked(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    before = nomad.snapshot()
    nomad.answer("low", [1, 2, 2, 2])
    assert (nomad[rook].shield, nomad[rook].parry_dice, nomad[rook].stamina) == (None, 2, 8)
    nomad.undo()
    assert nomad.snapshot() == before
    fumble = next(e for e in read_log(nomad.referee, LogFilter()) if e.line.kind == "nomad.parry_fumbled")
    assert fumble.undone
    assert "<b>Undone</b>" in nomad.client().get(nomad.url("table")).text


def test_undo_with_nothing_to_undo_says_so(nomad):
    response = nomad.post("undo")
    assert (response.status_code, response.text.startswith("There is nothing to undo.")) == (422, True)


def test_undo_is_refused_when_its_command_is_no_longer_on_top(nomad):
    _, rook = duellists(nomad)
    seen = top(nomad)
    nomad.do(NextTurn())
    with pytest.raises(Stale, match="no longer the latest"):
        undo.undo(nomad.referee, seen)
    assert nomad.state.fight.turn == rook


def test_a_new_command_ends_redo_but_a_note_does_not(nomad):
    _, rook = duellists(nomad)
    nomad.do(NextTurn())
    nomad.undo()
    nomad.do(WriteNote(text="Wait."))
    undo.redo(nomad.referee)
    assert nomad.state.fight.turn == rook
    nomad.undo()
    nomad.do(EditCharacter(who=rook, values={"wounds": 1}))
    with pytest.raises(Stale, match="nothing to redo"):
        undo.redo(nomad.referee)


def test_undo_back_to_here_takes_back_that_command_and_all_since(nomad):
    duellists(nomad)
    before = nomad.snapshot()
    first, *_, last = (nomad.do(NextTurn()).entry.number for _ in range(3))
    assert "undoes 3 actions" in nomad.client().get(nomad.url("act", "undo_back"), {"back_to": first}).text
    assert nomad.post("undo_back", entry=last, back_to=first).status_code == 204
    assert nomad.snapshot() == before


def test_only_a_referee_undoes_and_a_players_command_is_on_the_stack(nomad):
    vega, _ = duellists(nomad)
    player = nomad.player(vega)
    nomad.do(NextTurn(), by=player)
    with pytest.raises(NotAllowed):
        undo.undo(player)
    nomad.undo()
    assert nomad.state.fight.turn == vega


def test_a_new_character_never_inherits_the_player_or_notes_of_an_undone_one(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    write_note(nomad.campaign, vega, "A traitor.", secret=True)
    nomad.undo()
    rook = nomad.add("Rook")
    assert not player.controls(rook)
    assert read_note(nomad.campaign, rook, secret=True) == ""


def test_amending_keeps_the_dice_and_asks_only_for_new_rolls(nomad):
    vega, rook = nomad.add("Vega", ["Cutlass"], combat=2), nomad.add("Rook")
    start(nomad, vega, rook)
    nomad.do(Attack(who=vega, target=rook), [2, 3])
    missed = nomad.snapshot()
    better = Attack(who=vega, target=rook, modifier=1, modifier_label="High ground")
    outcome = amend(nomad.referee, top(nomad), better)
    assert [request.purpose for request in wanted(outcome.draft)] == ["Damage"]
    assert nomad.snapshot() == missed == nomad.folded()
    nomad.finish(outcome, [1, 2, 3])
    assert nomad[rook].stamina == 8
    assert "+ 2 Combat + 1 High ground = <b>8</b> against 8" in nomad.client().get(nomad.url("table")).text


def test_a_discarded_amendment_leaves_the_action_as_it_was(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [2, 3])
    number = top(nomad)
    draft = amend(nomad.referee, number, Attack(who=vega, target=rook, advantage=1)).draft
    assert 'value="2 3 "' in nomad.client().get(nomad.url("table")).text
    discard_draft(nomad.referee, draft.key)
    assert top(nomad) == number


def test_the_wrong_target_is_amended_from_its_form_even_when_it_died(nomad):
    vega, rook, lin = (
        nomad.add("Vega", ["Broadsword"], combat=2),
        nomad.add("Rook"),
        nomad.add("Lin", physical=3),
    )
    start(nomad, vega, rook, lin)
    nomad.do(Attack(who=vega, target=rook), [4, 4, 4, 4, 4, 4, 1, 1])
    assert nomad[rook].state == "dead"
    form = nomad.client().get(nomad.url("act", "attack"), {"amends": top(nomad)}).text
    assert f'value="{rook}" checked' in form
    assert nomad.post("attack", form=1, amends=top(nomad), who=vega, target=lin).status_code == 204
    assert (nomad[rook].state, nomad[rook].stamina, nomad[lin].stamina) == ("up", 14, 23 - 16)


def test_a_player_keeps_an_undone_blow_until_its_fight_is_undone_too(nomad):
    vega, rook = duellists(nomad)
    started, client = undo.top(nomad.campaign).number, nomad.client(nomad.player(vega))
    missed = nomad.do(Attack(who=vega, target=rook), [1, 2]).entry.events.get().number
    nomad.undo()
    (event,) = [e for e in client.get(nomad.url("log_json")).json()["events"] if e["topic"] == "attack"]
    assert event["undone"]
    undo.undo(nomad.referee, back_to=started)
    assert "misses" not in client.get(nomad.url("log")).text
    assert client.get(nomad.url("event_rolls", missed)).status_code == 404
    assert "Vega misses Rook" in nomad.client().get(nomad.url("log")).text

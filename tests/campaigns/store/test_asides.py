"""A Benny, a note or a plain roll does not move play on. And dice that an amendment sets aside come back."""

import pytest

from campaigns.characters.rules.rolls import DealDamage, RollDice, RollTrait, WriteNote
from campaigns.characters.rules.sheets import CreateCharacter, EditCharacter
from campaigns.engine.errors import Refused, Stale
from campaigns.games.savage.rules.bennies import GiveBenny
from campaigns.store import services, undo
from campaigns.visibility.rerolls import rerolls
from combat.nomad.rules.attack import Attack
from combat.rules.fights import Fight
from combat.rules.roster import Join, Leave
from combat.rules.turns import NextTurn
from tests.combat.savage.brawl import Brawl
from tests.duel import duellists, prepare, start
from tests.forms import opened


@pytest.fixture
def brawl(db):
    return Brawl()


def offers(table, viewer):
    return {offer.label.partition(": ")[2]: offer for offer in rerolls(viewer.at(table.state))}


def reroll(table, viewer, label, dice):
    offer = offers(table, viewer)[label]
    return table.finish(services.reroll(viewer, offer.entry, offer.name), dice)


def assert_undo_and_redo_are_exact(table, start):
    """`start` is an entry's number, and the state before it."""
    number, before = start
    now = table.snapshot()
    assert table.folded() == now
    while undo.top(table.campaign).number >= number:
        table.undo()
    assert table.snapshot() == before
    while undo.next_to_redo(table.campaign):
        undo.redo(table.referee)
    assert table.snapshot() == now


def mark(table):
    return table.campaign.entries.count() + 1, table.snapshot()


def test_have_a_benny_and_reroll_that(brawl):
    ana, bo = brawl.hero(), brawl.npc()
    player = brawl.player(ana)
    brawl.do(EditCharacter(who=ana, values={"bennies": 0, "skills": {"Fighting": "d6"}}))
    brawl.begin({ana: "KS", bo: "2S"})
    began = mark(brawl)
    brawl.send("attack", given={"who": ana}, modifier=-1)
    brawl.finish(services.Outcome(draft=brawl.campaign.drafts.get()), [1, 2])
    assert offers(brawl, player) == {}
    brawl.do(GiveBenny(who=ana))
    brawl.do(WriteNote(text="For the joke."))
    brawl.do(RollDice(dice="1d6"), [3])
    (label,) = offers(brawl, player)
    reroll(brawl, player, label, [2, 2])
    assert brawl[ana].bennies == 0
    assert brawl.campaign.entries.filter(command=GiveBenny.code).get().standing == "done"
    assert_undo_and_redo_are_exact(brawl, began)


def test_a_benny_given_after_a_soak_pays_for_its_reroll(brawl):
    ana = brawl.hero()
    player = brawl.player(ana)
    brawl.do(EditCharacter(who=ana, values={"bennies": 1}))
    began = mark(brawl)
    brawl.do(DealDamage(targets=[ana], damage="9"))
    brawl.answer("yes", [1, 2], by=player)
    assert (brawl[ana].bennies, brawl[ana].wounds) == (0, 1)
    brawl.do(GiveBenny(who=ana))
    brawl.do(GiveBenny(who=ana))
    (label,) = offers(brawl, player)
    reroll(brawl, player, label, [3, 5])
    assert (brawl[ana].bennies, brawl[ana].wounds) == (1, 0)
    assert_undo_and_redo_are_exact(brawl, began)


def test_rerolling_a_soak_never_turns_a_later_failure_into_a_success(brawl):
    ana = brawl.hero()
    player = brawl.player(ana)
    brawl.do(DealDamage(targets=[ana], damage="9"))
    brawl.answer("yes", [1, 2], by=player)
    brawl.do(RollTrait(who=ana, trait="Spirit"), [1, 2])
    reroll(brawl, player, "Ana's Spirit 1", [1, 4])  # 3, with the wound.
    with pytest.raises(Refused, match="a roll that has been made since"):
        reroll(brawl, player, "Ana's Soak 2", [1, 1])
    assert (list(offers(brawl, player))[-1], brawl[ana].bennies) == ("Ana's Spirit 3", 1)


def test_two_players_who_rolled_in_turn_can_each_reroll_their_last(brawl):
    ana, cy = brawl.hero(), brawl.hero("Cy")
    first, second = brawl.player(ana), brawl.player(cy)
    brawl.do(RollTrait(who=ana, trait="Vigor"), [1, 2])
    brawl.do(RollTrait(who=ana, trait="Spirit"), [1, 2])
    brawl.do(RollTrait(who=cy, trait="Spirit"), [1, 3])
    assert list(offers(brawl, brawl.referee)) == ["Ana's Spirit 2", "Cy's Spirit 3"]
    reroll(brawl, first, "Ana's Spirit 2", [1, 5])
    reroll(brawl, second, "Cy's Spirit 3", [1, 4])
    assert list(offers(brawl, brawl.referee)) == ["Ana's Spirit 5", "Cy's Spirit 4"]
    assert (brawl[ana].bennies, brawl[cy].bennies) == (2, 2)


def test_preparing_another_fight_leaves_a_players_reroll_and_is_left_as_it_is(brawl):
    ana, bo = brawl.hero(), brawl.npc()
    player = brawl.player(ana)
    brawl.begin({ana: "KS", bo: "2S"})
    began = mark(brawl)
    brawl.do(DealDamage(targets=[ana], damage="9"))
    brawl.answer("yes", [1, 2], by=player)
    brawl.prepare(ana, bo)
    thugs = brawl.extras(2)
    brawl.do(Leave(fight=brawl.fight_id, who=bo))
    brawl.do(GiveBenny(who=ana))
    reroll(brawl, player, "Ana's Soak 2", [3, 5])
    assert (brawl[ana].bennies, brawl[ana].wounds) == (2, 0)
    assert brawl.state.get(Fight, brawl.fight_id).members == [ana, *thugs]
    assert_undo_and_redo_are_exact(brawl, began)


def test_joining_the_running_fight_moves_play_on(brawl):
    ana, bo = brawl.hero(), brawl.npc()
    brawl.begin({ana: "KS", bo: "2S"})
    brawl.do(RollTrait(who=ana, trait="Vigor"), [1, 2])
    brawl.do(Join(fight=brawl.fight_id, values={"name": "Thug"}, hidden=True))
    assert rerolls(brawl.referee) == []


def test_an_action_that_made_what_has_been_prepared_since_is_not_run_again(nomad):
    made = nomad.do(CreateCharacter(values={"name": "Rook", "role": "npc"}))
    nomad.do(Join(fight=prepare(nomad), characters=[made.added[0].id]))
    with pytest.raises(Stale, match="rests on that action"):
        services.amend(nomad.referee, made.entry.number, CreateCharacter(values={"name": "Lin"}))


def test_the_offer_ends_when_play_moves_on(brawl):
    ana, bo = brawl.hero(), brawl.npc()
    brawl.begin({ana: "KS", bo: "2S"})
    brawl.do(RollTrait(who=ana, trait="Vigor"), [1, 2])
    (offer,) = rerolls(brawl.referee)
    brawl.do(NextTurn())
    assert rerolls(brawl.referee) == []
    with pytest.raises(Stale, match="no longer the latest"):
        services.reroll(brawl.referee, offer.entry, offer.name)


def test_an_attack_is_amended_or_corrected_from_behind_other_rolls(nomad):
    vega, rook = duellists(nomad)
    number = nomad.do(Attack(who=vega, target=rook, sneak=True), [1, 1]).entry.number
    nomad.do(RollDice(dice="1d6"), [3])
    nomad.do(WriteNote(text="Hm."))
    assert f'attack/?amends={number}" hx-target="#dialog-body" data-key="e"' in page(nomad)
    nomad.do(RollTrait(who=rook, trait="Combat"), [2, 2])
    assert f"attack/?amends={number}" in page(nomad)
    assert f"correct_roll/?entry={number}" in page(nomad)
    form = opened(nomad.client(), nomad.url("act", "attack"), amends=number)
    assert form.send(modifier=9).status_code == 204
    nomad.finish(services.Outcome(draft=nomad.campaign.drafts.get()), [1, 1, 1])
    assert (nomad[rook].stamina, nomad.folded()) == (11, nomad.snapshot())


def page(table):
    return table.client().get(table.url("table")).text


def amend(table, command, dice=()):
    """A roll that is asked for again, when no dice are given, fails the test."""
    return table.finish(services.amend(table.referee, undo.top(table.campaign).number, command), dice)


def test_a_hit_amended_to_a_miss_and_back_keeps_its_damage(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook, sneak=True), [4, 4, 1, 2, 3])
    for _ in range(2):
        amend(nomad, Attack(who=vega, target=rook, sneak=True, modifier=-9))
        assert nomad[rook].stamina == 14
    amend(nomad, Attack(who=vega, target=rook, sneak=True))
    assert nomad[rook].stamina == 8


def test_a_die_that_an_amendment_removed_comes_back_with_its_face(nomad):
    _, rook = duellists(nomad)
    nomad.do(DealDamage(targets=[rook], damage="3d6"), [1, 2, 4])
    for damage, stamina in (("2d6", 11), ("1d6", 13), ("2d6", 11), ("3d6", 7)):
        amend(nomad, DealDamage(targets=[rook], damage=damage))
        assert nomad[rook].stamina == stamina


def test_a_blow_amended_onto_someone_who_could_parry_keeps_its_damage(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook, sneak=True), [4, 4, 1, 2, 3])
    amend(nomad, Attack(who=vega, target=rook))
    nomad.answer("none")
    assert nomad[rook].stamina == 8


def test_correcting_offers_the_rolls_in_the_order_made_and_none_that_was_set_aside(nomad):
    vega, rook = nomad.add("Vega", ["Cutlass"], combat=2), nomad.add("Rook")
    start(nomad, vega, rook)
    entry = nomad.do(Attack(who=vega, target=rook), [4, 4, 1, 2, 3]).entry
    entry.faces = dict(reversed(entry.faces.items()))  # As PostgreSQL may give them back.
    entry.save()
    form = opened(nomad.client(), nomad.url("act", "correct_roll"), entry=entry.number)
    assert form.fields.values["name"] == [f"Damage/{vega}/1"]
    missed = amend(nomad, Attack(who=vega, target=rook, modifier=-9)).entry
    assert "Damage" not in nomad.client().get(nomad.url("act", "correct_roll"), {"entry": missed.number}).text

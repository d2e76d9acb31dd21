"""A reroll or an amendment runs a command again, perhaps for someone other than its author."""

import pytest

from campaigns.characters.rules.rolls import RollTrait, WriteNote
from campaigns.engine.errors import NotAllowed, Refused
from campaigns.engine.gametime import HOUR, ROUND
from campaigns.features.clock.rules import MoveClock
from campaigns.features.reminders.rules import SetReminder
from campaigns.store import services
from campaigns.store.campaigns import choose_dice
from campaigns.store.real_dice import wanted
from campaigns.store.services import perform, supply_roll
from campaigns.visibility.rerolls import MOST_OFFERED, rerolls
from combat.nomad.rules.attack import Attack
from tests.duel import duellists
from tests.forms import opened
from tests.hazards.helpers import field, irradiate


def begin_reroll(table, player):
    (offer,) = rerolls(player.at(table.state))
    return services.reroll(player, offer.entry, offer.name).draft


def type_in(player, draft, faces="5 5"):
    return supply_roll(player, draft.key, wanted(draft)[0].name, faces)


def test_a_player_who_rerolls_with_real_dice_gets_none_of_the_referees_warnings(savage):
    ana = savage.add("Ana", wild_card=True)
    player = savage.player(ana)
    irradiate(savage, ana, 5)
    savage.do(SetReminder(name="The traitor strikes", seconds=7 * HOUR, secret=True))
    moved = savage.do(MoveClock(seconds=8 * HOUR), [1, 2])
    assert "The traitor strikes" in moved.warnings[0]
    rerolled = type_in(player, begin_reroll(savage, player))
    assert (savage[ana].bennies, rerolled.warnings) == (2, [])


def test_nothing_can_bury_a_roll_while_its_reroll_waits_for_real_dice(savage):
    ana, bo = savage.add("Ana", wild_card=True), savage.add("Bo", wild_card=True)
    player, other = savage.player(ana), savage.player(bo)
    earlier = perform(other, RollTrait(who=bo, trait="Notice")).draft
    savage.do(RollTrait(who=ana, trait="Notice"), [1, 2], by=player)
    draft = begin_reroll(savage, player)
    for blocked in (lambda: type_in(other, earlier), lambda: savage.add("Cy")):
        with pytest.raises(Refused, match="being made again"):
            blocked()
    savage.do(WriteNote(text="A note is on no stack."))
    assert type_in(player, draft).entry
    assert type_in(other, earlier).entry


def test_an_amendment_asks_what_the_same_command_would_have_asked(nomad):
    vega = nomad.add("Vega")
    field(nomad, targets=[vega], dice=[1, 1])
    number = nomad.do(MoveClock(seconds=ROUND), [1, 1]).entry.number
    form = opened(nomad.client(), nomad.url("act", "move_clock"), amends=number)
    assert "Still inside a radiation field" in form.send(seconds="1 h").text
    assert not nomad.campaign.drafts.exists()
    assert form.send(confirmed=1).status_code == 204
    assert nomad.campaign.drafts.get().attempt["inputs"] == {"seconds": HOUR}


def test_a_long_move_offers_its_last_rolls_and_tells_like_ones_apart(savage):
    ana = savage.add("Ana", wild_card=True)
    field(savage, targets=[ana], dice=[1, 2])
    savage.do(MoveClock(seconds=30 * ROUND), [1, 2] * 29 + [2, 3])
    labels = [offer.label for offer in rerolls(savage.referee)]
    assert labels[-1] == "Benny reroll: Ana's Radiation dose 3 (roll 30)"
    assert len(set(labels)) == len(labels) == MOST_OFFERED


def test_a_mistyped_roll_is_corrected_and_the_actions_other_dice_are_kept(nomad):
    vega, rook = duellists(nomad)
    number = nomad.do(Attack(who=vega, target=rook, sneak=True), [4, 4, 1, 1, 1]).entry.number
    assert f"correct_roll/?entry={number}" in nomad.client().get(nomad.url("table")).text
    form = opened(nomad.client(), nomad.url("act", "correct_roll"), entry=number)
    assert "A d6 cannot show 7" in form.send(faces="7 1 1").text
    assert nomad[rook].stamina == 11
    assert form.send(faces="6 1 1").status_code == 204
    assert (nomad[rook].stamina, nomad.folded()) == (6, nomad.snapshot())
    nomad.undo()
    assert nomad[rook].stamina == 14


def test_a_roll_is_corrected_while_the_action_still_waits_for_another(nomad):
    vega, rook = duellists(nomad)
    player, draft = (
        nomad.player(vega),
        perform(nomad.referee, Attack(who=vega, target=rook, sneak=True)).draft,
    )
    name = wanted(draft)[0].name
    assert wanted(type_in(player, draft, "5 5").draft)[0].purpose == "Damage"
    with pytest.raises(NotAllowed):
        services.correct_roll(player, draft.key, name, "6 6")
    form = opened(nomad.client(), nomad.url("act", "correct_roll"), draft=draft.key)
    assert form.send(faces="1 2").status_code == 204
    assert (nomad.kinds(), nomad.campaign.drafts.count()) == (["nomad.missed"], 0)


def test_the_apps_own_dice_cannot_be_corrected(savage):
    ana = savage.add("Ana")
    choose_dice(savage.member, False)
    entry = savage.do(RollTrait(who=ana, trait="Notice")).entry
    assert "correct_roll" not in savage.client().get(savage.url("table")).text
    with pytest.raises(Refused, match="no such typed roll"):
        services.correct_roll(savage.referee, entry.number, next(iter(entry.faces)), "3")


def test_a_players_parry_can_be_corrected_twice_and_stays_the_players(nomad):
    vega, rook = duellists(nomad)
    player = nomad.player(rook)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    entry = nomad.answer("high", [5, 5], by=player).entry
    for faces in ("5 4", "6 6"):
        assert f"correct_roll/?entry={entry.number}" in nomad.client().get(nomad.url("table")).text
        entry = services.correct_roll(nomad.referee, entry.number, next(iter(entry.faces)), faces).entry
    assert entry.author == "player"

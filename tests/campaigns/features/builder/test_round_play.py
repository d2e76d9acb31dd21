"""A draft and its Finish, while the campaign goes on round them."""

import pytest

from campaigns.characters.rules.rolls import DealDamage
from campaigns.features.builder.models import CharacterDraft
from campaigns.features.builder.portraits import set_draft_picture
from campaigns.features.transfer.imports import import_character
from campaigns.store import reach, services
from campaigns.store.campaigns import assign
from campaigns.store.viewer import Viewer
from tests.campaigns.features.approvals.steps import accept, made_by_a_player
from tests.campaigns.features.builder.tapping import Tab
from tests.campaigns.pictures.samples import RED, picture


def built(table, player):
    return Tab(table, player).finish(("name", "Ana"))


def brought(table, player):
    file = table.client().get(table.url("export_character", table.state.party()[0].id)).getvalue()
    return import_character(player, file).added[0].id


@pytest.mark.parametrize("arrive", [built, brought])
def test_a_latecomers_hero_leaves_the_last_blow_open_to_amendment(nomad, arrive):
    victim, player = nomad.add("Vega"), nomad.player()
    blow = nomad.do(DealDamage(targets=[victim], damage="5")).entry
    hero = arrive(nomad, player)
    nomad.finish(services.amend(nomad.referee, blow.number, DealDamage(targets=[victim], damage="2")))
    assert nomad[victim].full_stamina - nomad[victim].stamina == 2
    assert (nomad[hero].provisional, Viewer.of(player.member).characters) == (True, {hero})
    nomad.undo()
    nomad.undo()
    assert ([each.id for each in nomad.state.party()], nomad.snapshot()) == ([victim], nomad.folded())


def test_a_rebuild_moves_play_on(nomad):
    hero, player = made_by_a_player(nomad)
    blow = nomad.do(DealDamage(targets=[hero], damage="5")).entry
    Tab(nomad, player, hero).finish(("trait:Physical", "3"))
    assert blow not in reach.in_reach(nomad.campaign)


@pytest.mark.parametrize(("tap", "told"), [(("trait:Combat", "3"), True), (("step", "gear"), False)])
def test_he_is_told_what_the_referees_acceptance_left_unfinished(nomad, tap, told):
    hero, player = made_by_a_player(nomad)
    tab = Tab(nomad, player, hero)
    tab.tap(tap)
    accept(nomad, hero)
    page = tab.client.get(tab.tap(("finish", ""))["HX-Redirect"])
    assert ("is not on the sheet" in page.text, nomad[hero].combat) == (told, 0)


def test_a_draft_neither_finishes_nor_passes_on_when_its_hero_gets_another_player(nomad):
    (hero, player), heir = made_by_a_player(nomad), nomad.player()
    tab = Tab(nomad, player, hero)
    tab.tap(("name", "Zenobia"))
    assign(nomad.campaign, hero, heir.member)
    assert (tab.tap(("finish", "")).status_code, nomad[hero].name) == (404, "Vega")
    page = Tab(nomad, heir, hero).opened
    assert (page.status_code, "Zenobia" in page.text) == (200, False)


def test_a_portrait_that_is_deleted_for_good_does_not_stay_with_the_finished_draft(nomad):
    tab = Tab(nomad, nomad.player())
    tab.tap(("name", "Ana"))
    set_draft_picture(CharacterDraft.objects.get(), picture(RED))
    nomad.post("set_portrait", who=tab.finish(), chosen="none", forget="on")
    assert not nomad.campaign.pictures.exists()

"""Each tap is saved once, and no work is lost."""

import re
from itertools import product

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.engine.characters import Character
from campaigns.engine.games import GAMES
from campaigns.features.builder.models import MOST_FINISHED, CharacterDraft
from campaigns.features.builder.services import MOST_PAGES
from campaigns.features.builder.taps import MOST_AT_ONCE
from campaigns.store import undo
from campaigns.store.campaigns import read_campaign
from tests.campaigns.features.builder.plans import ware
from tests.campaigns.features.builder.tapping import Tab, refusals
from tests.campaigns.pictures.samples import picture
from tests.table import Table


def heroes(table):
    rows = table.campaign.records.filter(family=Character.family, shelf="pc")
    return [table[row.number].name for row in rows]


def test_a_tap_raises_no_revision_and_another_phone_resumes_at_the_same_step(swade):
    player = swade.player()
    revision = read_campaign(swade.campaign.pk).revision
    Tab(swade, player).tap(("name", "Ana"), ("trait:Vigor", "d8"), ("step", "skills"))

    other = Tab(swade, player)
    assert f'data-draft="{other.draft}" data-step="skills"' in other.opened.text
    assert 'name="trait:Vigor" value="d8" checked' in other.opened.text
    assert read_campaign(swade.campaign.pk).revision == revision


def test_a_tap_that_is_sent_again_counts_once(nomad):
    ware(nomad, "Rope", cost=1)
    tab = Tab(nomad, nomad.player())
    taps = tab.numbered(("buy", "Rope"), ("buy", "Rope"), ("buy", "Rope"), ("return", "Rope"))
    for batch in (taps[:2], taps, taps[:1]):
        tab.send(batch)
    assert tab.plan.quantity("Rope") == 2


def test_two_tabs_keep_each_others_choices(savage):
    player = savage.player()
    one, two = Tab(savage, player), Tab(savage, player)
    one.tap(("trait:Vigor", "d8"), ("take:edge", "Luck"))
    two.tap(("trait:Agility", "d6"), ("take:edge", "Brawny"))
    hero = savage[one.finish(("name", "Ana"))]
    assert (str(hero.vigor), str(hero.agility), hero.edges) == ("d8", "d6", ["Luck", "Brawny"])


def test_a_second_tap_takes_an_edge_again_only_if_it_can_be_taken_again(swade):
    tab = Tab(swade, swade.player())
    tab.tap(*[("take:edge", "Luck"), ("take:edge", "New Powers")] * 2)
    assert tab.plan.values["edges"] == ["Luck", "New Powers", "New Powers"]
    tab.tap(*[("drop:edge", "Luck")] * 2, ("drop:edge", "New Powers"))
    assert tab.plan.values["edges"] == ["New Powers"]


def test_a_new_archetype_takes_the_place_of_the_old(nomad):
    tab = Tab(nomad, nomad.player())
    tab.tap(("only:archetype", "Smuggler"), ("only:archetype", "Pilot"))
    assert tab.plan.values["archetype"] == "Pilot"


def test_a_hindrance_point_is_turned_into_funds(swade):
    hero = Tab(swade, swade.player()).finish(("name", "Ana"), ("take:hindrance", "Mean"), ("points", "1"))
    assert swade[hero].money == 1500


def test_finish_sent_twice_or_from_two_tabs_makes_one_hero(nomad):
    player = nomad.player()
    one = Tab(nomad, player)
    taps = one.numbered(("name", "Ana"), ("finish", ""), ("finish", ""))
    one.send(taps[:1])
    two = Tab(nomad, player)

    replies = [one.send(taps), one.send(taps), two.tap(("finish", ""))]

    assert heroes(nomad) == ["Ana"]
    assert {reply["HX-Redirect"] for reply in replies} == {nomad.url("sheet", *player.characters)}
    assert CharacterDraft.objects.count() == 1


def test_finishing_with_no_name_turns_to_the_step_that_asks_for_one(nomad):
    reply = Tab(nomad, nomad.player()).tap(("finish", ""), step="finish")
    assert (refusals(reply), heroes(nomad)) == (["A character needs a name."], [])
    assert 'data-step="concept">' in reply.text.partition("builder-summary")[0]


def test_an_undo_of_finish_gives_the_player_his_draft_back_and_a_redo_closes_it(savage):
    player = savage.player()
    Tab(savage, player).finish(("name", "Ana"), ("trait:Vigor", "d8"))
    assert Tab(savage, player).draft == 0
    savage.undo()
    assert Tab(savage, player).plan.values["name"] == "Ana"
    undo.redo(savage.referee)
    assert Tab(savage, player).draft == 0

    savage.undo()
    hero = Tab(savage, player).finish(("name", "Anna"))
    assert (heroes(savage), str(savage[hero].vigor)) == (["Anna"], "d8")


def test_a_referee_is_asked_before_finish_drops_what_he_could_redo(nomad):
    for name in ("Vega", "Rook"):
        nomad.add(name)
    for _ in range(2):
        nomad.undo()
    tab = Tab(nomad, nomad.referee)
    reply = tab.tap(("name", "Ana"), ("finish", ""))
    assert ("2 undone actions can still be redone" in refusals(reply)[0], heroes(nomad)) == (True, [])
    tab.tap(("finish", re.search('data-answer="(.*?)"', reply.text)[1]))
    assert heroes(nomad) == ["Ana"]


def test_starting_afresh_twice_never_takes_the_new_draft_and_old_taps_do_not_reach_it(nomad):
    player = nomad.player()
    old = Tab(nomad, player)
    old.tap(("name", "Ana"), ("trait:Combat", "3"))
    assert old.discard(afresh="").url == old.url
    new = Tab(nomad, player)
    new.tap(("name", "Bo"))

    old.discard(afresh="")
    assert old.tap(("name", "Stale"))["HX-Redirect"] == old.url

    assert (new.plan.values["name"], new.plan.values["combat"]) == ("Bo", 0)
    assert new.discard().url == nomad.url("characters")
    assert not CharacterDraft.objects.exists()


def test_a_member_keeps_few_finished_drafts_and_every_unfinished_one(nomad):
    reopened = [Tab(nomad, nomad.referee, nomad.add("Vega")) for _ in range(MOST_FINISHED + 1)]
    for tab in reopened:
        tab.tap(("name", "Rook"))
    for n in range(MOST_FINISHED + 1):
        Tab(nomad, nomad.referee).finish(("name", f"Hero {n}"))
    assert CharacterDraft.objects.exclude(finished_by=None).count() == MOST_FINISHED
    assert {tab.plan.values["name"] for tab in reopened} == {"Rook"}


def test_a_draft_remembers_few_pages_and_goes_with_the_membership(nomad):
    player = nomad.player()
    tab = Tab(nomad, player)
    for n in range(MOST_PAGES + 1):
        tab.send([tap | {"page": f"p{n}"} for tap in tab.numbered(("step", "gear"))])
    assert len(CharacterDraft.objects.get().heard) == MOST_PAGES
    player.member.delete()
    assert not CharacterDraft.objects.exists()


def test_a_portrait_goes_to_the_hero_and_a_bad_file_loses_no_tap(nomad):
    tab = Tab(nomad, nomad.player())
    reply = tab.tap(("name", "Ana"), portrait=SimpleUploadedFile("me.png", b"not a picture"))
    assert (refusals(reply)[0].startswith("me.png"), tab.plan.values["name"]) == (True, "Ana")

    tab.tap(portrait=SimpleUploadedFile("me.webp", picture((9, 90, 160)).files["full"]))
    assert tab.finish() == nomad.campaign.portraits.get().subject


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("name", "N" * 81, "A name has 80 characters at most"),
        ("name", "A\0", "null character"),
        ("trait:Vigor", "d7", "d7"),
        ("trait:Vigor", "", "Every hero has Vigor"),
        ("people", "Martian", "no people called"),
        ("take:talent", "Ace", "has no such list"),
        ("take:edge", " ", "Name the Edge"),
        ("points", "-1", "no such control"),
        ("points", "100", "Turn from 0 to"),
        ("buy", "Vorpal spoon", "not in the equipment tables"),
        ("wild_card", "", "no such control"),
    ],
)
def test_a_bad_tap_is_explained_and_those_round_it_are_kept(savage, name, value, message):
    tab = Tab(savage, savage.player())
    (said,) = refusals(tab.tap(("name", "Ana"), (name, value), ("trait:Agility", "d6")))
    assert message in said
    hero = savage[tab.finish()]
    assert (hero.name, str(hero.agility), str(hero.vigor), hero.edges) == ("Ana", "d6", "d4", [])


@pytest.mark.parametrize("taps", ["", "{", "{}", "[1]", '[{"name": "name"}]', '["\\ud800"]', "[" * 10**5])
def test_what_is_no_list_of_taps_is_refused(nomad, taps):
    response = nomad.client().post(nomad.url("build"), {"taps": taps})
    assert (response.status_code, CharacterDraft.objects.count()) == (400, 0)


def test_a_tap_with_a_part_nested_without_end_is_refused(nomad):
    response = nomad.client().post(nomad.url("build"), {"taps": '[{"x":' + "[" * 10**5})
    assert (response.status_code, "unknown field `x`" in response.text) == (400, True)


def test_half_a_character_in_a_form_of_another_encoding_is_refused(nomad):
    body = '--B\r\nContent-Disposition: form-data; name="taps"\r\n\r\n+2AA-\r\n--B--\r\n'
    kind = "multipart/form-data; boundary=B; charset=utf-7"
    assert nomad.client().generic("POST", nomad.url("build"), body, kind).status_code == 400


def test_too_many_taps_at_once_are_refused(nomad):
    response = Tab(nomad, nomad.referee).tap(*[("name", "Ana")] * (MOST_AT_ONCE + 1))
    assert (response.status_code, f"<= {MOST_AT_ONCE}" in response.text) == (400, True)


@pytest.mark.parametrize("game", GAMES)
def test_no_value_of_any_control_causes_a_server_error(db, game):
    table = Table(game)
    tab = Tab(table, table.player())
    garbage = ["", "-1", "9" * 30, "\0<", "x" * 300, "NaN", "²", "d12+99", "(", "d4"]
    controls = ["name", "description", "people", "points", "buy", "return", "step", "no_portrait", ":"]
    controls += [f"{verb}:{kind}" for verb in ("take", "only", "drop") for kind in GAMES[game].ability_kinds]
    controls += [f"trait:{trait}" for trait in ("Vigor", "Combat", "Path", *garbage)]
    for value, first in product(garbage, range(0, len(controls), MOST_AT_ONCE)):
        taps = [(name, value) for name in controls[first : first + MOST_AT_ONCE]]
        reply = tab.tap(*taps, step=value, search=value, kind=value)
        assert (reply.status_code, tab.client.get(tab.url).status_code) == (200, 200)
    assert tab.finish(("name", "Ana"))

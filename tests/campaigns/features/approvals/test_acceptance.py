"""A sheet that a player made is his until the referee accepts it."""

from unittest import mock

import pytest
from django.test import Client

from campaigns.characters.rules.building.acceptance import AcceptSheet, HandBackSheet, build_digest
from campaigns.characters.rules.building.creation import creation_rules, review_of
from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.characters.rules.copies import CopyCharacter
from campaigns.characters.rules.sheets import ArchiveCharacter, CreateCharacter, EditCharacter
from campaigns.engine.errors import NotAllowed, Refused, Stale
from campaigns.engine.games import GAMES
from campaigns.features.settings.rules import ChangeSettings
from campaigns.features.transfer.rules import ImportCharacter, pack
from campaigns.games.savage.rules.powers.points import SetPowerPoints, pools
from combat.rules.lifecycle import PrepareFight, StartFight
from tests.campaigns.features.approvals.steps import accept, buttons, html, made_by_a_player, tap, text
from tests.forms import opened
from tests.table import Table

GREEDY = dict.fromkeys(("agility", "smarts", "spirit", "strength", "vigor"), "d12") | {
    "wild_card": True,
    "skills": {"Stelth": "d8"},
    "edges": ["Alertness", "Brawny", "Quick", "Luck", "Block", "Dodge", "Frenzy", "Sweep"],
}


@pytest.fixture(params=GAMES)
def table(request, db):
    return Table(request.param, real_dice=False)


def rename(table, hero, by=None, name="Vega Prime"):
    return table.do(EditCharacter(who=hero, values={"name": name}), by=by)


def test_a_players_sheet_is_his_to_change_until_one_tap_accepts_it(table):
    hero, player = made_by_a_player(table)
    rename(table, hero, player)
    page = html(table, "sheet", hero, by=player)
    assert f'href="{table.url("rebuild", hero)}">Change<' in page
    assert not buttons(page, "accept_sheet")

    assert tap(table, html(table, "campaign"), "accept_sheet").status_code == 204

    assert "The referee accepts Vega Prime's sheet." in text(table, "log", by=player)
    with pytest.raises(NotAllowed):
        rename(table, hero, player, "Vega II")
    table.undo()
    rename(table, hero, player, "Vega II")
    assert table.snapshot() == table.folded()


def test_a_veteran_whom_the_builder_cannot_open_is_changed_on_his_form(savage):
    hero, player = made_by_a_player(savage, experience=20)
    panel = html(savage, "sheet", hero, by=player).partition('id="provisional"')[2].partition("</header>")[0]
    assert "/edit_sheet/" in panel
    assert savage.url("rebuild", hero) not in panel


def test_a_player_cannot_accept_his_own_sheet_or_take_one_back(table):
    hero, player = made_by_a_player(table)
    with pytest.raises(NotAllowed):
        table.do(AcceptSheet(who=hero, shown=build_digest(table.state, table[hero])), by=player)
    accept(table, hero)
    with pytest.raises(NotAllowed):
        table.do(HandBackSheet(who=hero), by=player)
    with pytest.raises(NotAllowed):
        table.do(EditCharacter(who=hero, values={"provisional": True}), by=player)


@pytest.mark.parametrize("values", [{"name": "Vega Prime"}, {"money": 1e6}, {"description": "Tall."}])
def test_a_tap_does_not_accept_a_build_that_changed_after_the_page_was_drawn(table, values):
    hero, player = made_by_a_player(table)
    page = html(table, "sheet", hero)
    table.do(EditCharacter(who=hero, values=values), by=player)
    refusal = tap(table, page, "accept_sheet")
    assert (refusal.status_code, table[hero].provisional) == (422, True)
    assert "has just changed" in refusal.text


def test_a_wound_or_a_benny_does_not_make_the_tap_stale(savage):
    hero, _ = made_by_a_player(savage, wild_card=True)
    page = html(savage, "characters")
    savage.do(EditCharacter(who=hero, values={"wounds": 1, "bennies": 0, "shaken": True, "fatigue": 1}))
    assert (tap(savage, page, "accept_sheet").status_code, savage[hero].provisional) == (204, False)


def test_a_sheet_that_is_handed_back_is_its_players_again(table):
    hero = table.add("Vega")
    player = table.player(hero)
    assert not table[hero].provisional
    tap(table, html(table, "sheet", hero), "hand_back_sheet")
    rename(table, hero, player)
    assert len(buttons(html(table, "campaign"), "accept_sheet")) == 1
    with pytest.raises(Stale):
        table.do(HandBackSheet(who=hero))
    with pytest.raises(Refused, match="Only the sheet of a hero"):
        table.do(HandBackSheet(who=table.add("Guard", role="npc")))


def test_a_player_corrects_his_wounds_and_points_only_until_he_is_accepted(savage):
    hero, player = made_by_a_player(savage, wild_card=True, powers=["Bolt"], power_points=10)
    client, (pool,) = savage.client(player), pools(savage[hero])
    assert opened(client, savage.url("act", "correct"), who=hero).send(wounds=1).status_code == 204
    savage.do(SetPowerPoints(who=hero, left={pool: 4}), by=player)
    assert "/do/correct/" in html(savage, "sheet", hero, by=player)
    accept(savage, hero)
    assert "/do/correct/" not in html(savage, "sheet", hero, by=player)
    assert opened(client, savage.url("act", "correct"), who=hero).send(wounds=0).status_code == 403
    with pytest.raises(NotAllowed):
        savage.do(SetPowerPoints(who=hero, left={pool: 10}), by=player)


def test_a_copy_an_export_and_an_npc_wait_for_nobody(table):
    hero, _ = made_by_a_player(table)
    assert not table.do(CopyCharacter(who=hero, role="pc")).added[0].provisional
    sheet, _ = pack(table.state, table[hero], secrets=False)
    assert not sheet["provisional"]
    assert not table.do(ImportCharacter(sheet=sheet | {"provisional": True})).added[0].provisional
    table.do(EditCharacter(who=hero, values={"role": "npc"}))
    assert not table[hero].provisional


def test_a_provisional_sheet_goes_with_its_seat_and_waits_again_when_it_is_restored(table):
    hero, first = made_by_a_player(table)
    rename(table, hero, table.player(hero))
    assert table.client(first).get(table.url("sheet", hero)).status_code == 404
    table.do(ArchiveCharacter(who=hero))
    assert not buttons(html(table, "campaign"), "accept_sheet")
    table.do(ArchiveCharacter(who=hero, archived=False))
    assert buttons(html(table, "campaign"), "accept_sheet")


def test_where_players_edit_freely_nothing_waits_but_the_referee_is_told(savage):
    early, _ = made_by_a_player(savage, "Early")
    savage.do(ChangeSettings(values={PLAYERS_EDIT.key: True}))
    hero, _ = made_by_a_player(savage, **GREEDY)
    assert not savage[hero].provisional
    assert not buttons(html(savage, "campaign") + html(savage, "sheet", early), "accept_sheet")
    assert review_of(savage.state, savage[hero]).faults[0].text in text(savage, "log")


def test_five_d12s_eight_edges_and_stelth_are_summed_up_and_then_explained_to_both(savage):
    player = savage.player()
    outcome = savage.do(CreateCharacter(values={"name": "Vega", **GREEDY}), by=player)
    hero = outcome.added[0].id
    findings = [finding.text for finding in review_of(savage.state, savage[hero]).findings]
    (warning,) = [each for each in outcome.warnings if "build" in each]
    told = [finding for finding in findings if finding in warning]
    untold = [finding for finding in findings if finding not in " ".join(outcome.warnings)]
    assert (len(told), warning.endswith(f"has {len(untold)} more.")) == (3, True)
    assert any("Stelth" in finding for finding in findings)
    for viewer in (player, savage.referee):
        above_the_tabs = (
            text(savage, "sheet", hero, by=viewer).partition('class="sheet"')[2].partition("sheet-tabs")[0]
        )
        assert [above_the_tabs.count(finding) for finding in findings] == [1] * len(findings)


def test_an_edit_is_warned_only_of_the_faults_that_it_adds(savage):
    hero = savage.add("Vega", **GREEDY | {"skills": {}})
    assert rename(savage, hero).warnings == []
    warning = " ".join(savage.do(EditCharacter(who=hero, values={"skills": {"Stelth": "d4"}})).warnings)
    assert "Stelth" in warning
    assert "Frenzy" not in warning
    assert savage.do(CreateCharacter(values={"name": "Boss", "role": "npc", "vigor": "d12"})).warnings == []


def test_an_accepted_sheet_is_judged_only_on_request(savage):
    hero = savage.add("Vega", **GREEDY)
    player, fault = savage.player(hero), review_of(savage.state, savage[hero]).faults[0].text
    with mock.patch.object(type(creation_rules(savage.state)), "review") as review:
        for viewer in (player, savage.referee):
            assert savage.url("build_review", hero) in html(savage, "sheet", hero, by=viewer)
            html(savage, "campaign", by=viewer)
            html(savage, "characters", by=viewer)
        savage.do(EditCharacter(who=hero, values={"wounds": 1}))
    review.assert_not_called()
    assert fault in text(savage, "build_review", hero, by=player)


def test_no_one_else_sees_what_is_found_in_a_build(savage):
    hero, player = made_by_a_player(savage, **GREEDY)
    fault, other = review_of(savage.state, savage[hero]).faults[0].text, savage.player()
    savage.post("share_sheet", player, who=hero)
    linked = Client().get(savage.campaign.sheet_links.get().get_absolute_url()).text
    assert "Vega" in linked
    assert "Not accepted" not in linked
    assert "Check the build" not in linked
    for route in ("campaign", "characters", "log", "log_markdown", "tv"):
        assert fault not in text(savage, route, by=other)


def test_a_player_who_types_his_sheet_starts_with_the_campaigns_funds(table):
    form = opened(table.client(table.player()), table.url("act", "new_character"))
    form.send(name="Vega")
    (hero,) = table.state.party()
    assert hero.money == creation_rules(table.state).starting_funds(table.state, hero) > 0


def test_the_referee_is_shown_money_beyond_the_starting_funds(savage):
    hero, player = made_by_a_player(savage, money=500)
    assert "starts with" not in text(savage, "campaign")
    savage.do(EditCharacter(who=hero, values={"money": 90_000}), by=player)
    assert "Money 90,000, where a new hero starts with 500." in text(savage, "campaign")


def test_the_count_in_the_bar_is_the_referees_and_keeps_quiet_in_a_fight(table):
    _, player = made_by_a_player(table)
    made_by_a_player(table, "Rook")
    assert "2 <span>to accept" in html(table, "log")
    assert "to accept" not in html(table, "log", by=player)
    table.do(StartFight(fight=table.do(PrepareFight(name="Brawl", party=True)).added[0].id))
    assert "to accept" not in html(table, "table")
    assert len(buttons(html(table, "characters"), "accept_sheet")) == 2


def test_a_long_queue_shows_its_first_few(nomad):
    for n in range(8):
        made_by_a_player(nomad, f"Hero {n}")
    page = html(nomad, "campaign")
    assert len(buttons(page, "accept_sheet")) == 6
    assert "And 2 more" in page

"""What the builder's pages show, and who gets to them."""

import re

import pytest

from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.engine.games import GAMES
from campaigns.features.builder.models import CharacterDraft
from campaigns.store.campaigns import update_campaign
from tests.campaigns.features.builder.plans import setting, ware
from tests.campaigns.features.builder.tapping import Tab, refusals
from tests.table import Table


def words(response):
    return " ".join(re.sub("<[^>]+>", " ", response.text).split())


@pytest.mark.parametrize("game", GAMES)
def test_opening_the_builder_shows_every_step_and_saves_nothing(db, game):
    table = Table(game)
    page = Tab(table, table.player()).opened.text
    steps = re.findall(r'<section id="step-(\w+)"', page)
    assert (steps[0], steps[-2:], len(steps) > 4) == ("concept", ["gear", "finish"], True)
    assert "data-unchanged" not in page
    assert not CharacterDraft.objects.exists()


def test_a_new_sheet_says_what_is_amiss_once_with_no_notice_over_it(swade):
    tab = Tab(swade, swade.player())
    hero = tab.finish(("name", "Ana"), ("trait:Stelth", "d4"))
    sheet = tab.client.get(swade.url("sheet", hero))
    assert words(sheet).count("5 attribute points are left") == 1
    assert "did you mean Stealth" in words(sheet)
    assert 'class="notice ' not in sheet.text


def test_a_reply_has_the_figures_and_only_the_step_in_sight(swade):
    taps = [("trait:Vigor", "d8"), ("trait:Fighting", "d6"), ("take:edge", "Fleet-Footed")]
    reply = Tab(swade, swade.player()).tap(*taps, step="attributes")
    assert "Pace 8 Parry 5 Toughness 6 Load 0/20" in words(reply)
    assert ("trait:Vigor" in reply.text, "trait:Fighting" in reply.text) == (True, False)


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_skill_that_is_typed_starts_at_d4(db, game):
    table = Table(game)
    assert re.findall('data-tap="trait:" data-value="(.*?)"', Tab(table, table.player()).opened.text) == [
        "d4"
    ]


def test_a_nomads_figures_are_stamina_and_parry_dice(nomad):
    reply = Tab(nomad, nomad.player()).tap(("trait:Physical", "2"), ("trait:Combat", "3"))
    assert "Stamina 20 Parry Dice 3" in words(reply)


def test_the_last_step_explains_each_fault_with_a_link_and_he_finishes_anyway(swade):
    tab = Tab(swade, swade.player())
    reply = tab.tap(("name", "Ana"), ("take:edge", "Block"), step="finish")
    finding = re.search(r"Rule</span>.*?</li>", reply.text, re.S)[0]
    assert ("Fighting d8" in finding, 'href="?step=edges"' in finding) == (True, True)
    assert "Edges (breaks a rule)" in words(reply)
    assert swade[tab.finish()].edges == ["Block"]


def test_the_shop_is_searched_and_never_shows_a_row_that_is_not_offered(savage):
    ware(savage, "Grav boots", cost=50)
    ware(savage, "Grav bomb", cost=50, offered=False)
    tab = Tab(savage, savage.player())
    reply = tab.tap(step="gear", search="grav")
    assert re.findall(r'name="buy" value="(.*?)"', reply.text) == ["Grav boots"]
    hidden, unknown = (refusals(tab.tap(("buy", name)))[0] for name in ("Grav bomb", "Grav bong"))
    assert hidden == unknown.replace("bong", "bomb")


def test_a_draft_is_offered_to_carry_on_until_it_is_finished(nomad):
    tab = Tab(nomad, nomad.player())

    def offers():
        pages = [tab.client.get(nomad.url(route)).text for route in ("campaign", "characters")]
        return [re.findall(f'href="{tab.url}">(.*?)<', page) for page in pages]

    assert offers() == [["Make my character"], ["Build a hero"]]
    tab.tap(("name", "Ana"))
    assert offers() == [["Carry on with Ana"]] * 2
    tab.finish()
    assert offers() == [[], ["Build a hero"]]


def test_a_referee_builds_a_ready_made_hero_whom_nobody_plays(savage):
    hero = Tab(savage, savage.referee).finish(("name", "Ana"))
    assert (savage[hero].role, savage[hero].provisional, savage.campaign.seats.count()) == ("pc", False, 0)


def test_a_player_reopens_his_sheet_only_while_he_may_edit_it_freely(savage):
    player = savage.player()
    hero = Tab(savage, player).finish(("name", "Ana"))
    tab = Tab(savage, player, hero)
    assert tab.url in tab.client.get(savage.url("sheet", hero)).text
    assert tab.finish(("trait:Vigor", "d8")) == hero
    assert str(savage[hero].vigor) == "d8"

    accepted = savage.add("Bo")
    tab = Tab(savage, savage.player(accepted), accepted)
    assert "The referee has accepted this sheet" in tab.opened.text
    assert tab.url not in tab.client.get(savage.url("sheet", accepted)).text
    assert tab.tap(("name", "Cy"), ("finish", ""))["HX-Redirect"] == tab.url
    assert savage[accepted].name == "Bo"

    setting(savage, **{PLAYERS_EDIT.key: True})
    tab.finish(("name", "Cy"))
    assert savage[accepted].name == "Cy"


def test_finishing_a_reopened_sheet_with_no_change_just_goes_back_to_it(savage):
    player = savage.player()
    hero = Tab(savage, player).finish(("name", "Ana"))
    entries = savage.campaign.entries.count()
    assert Tab(savage, player, hero).finish(("step", "finish")) == hero
    assert (savage.campaign.entries.count(), CharacterDraft.objects.filter(character=hero).count()) == (
        entries,
        0,
    )


def test_the_draft_of_a_character_who_has_gone_is_not_found(savage):
    hero = savage.add("Ana")
    tab = Tab(savage, savage.referee, hero)
    tab.tap(("name", "Bo"))
    savage.undo()
    assert (tab.client.get(tab.url).status_code, tab.tap(("name", "Cy")).status_code) == (404, 404)


def test_nobody_else_reads_a_draft_not_even_a_referee_who_views_as_its_owner(nomad):
    player = nomad.player()
    tab = Tab(nomad, player)
    tab.tap(("name", "Zenobia"))
    pretender = nomad.client()
    pretender.post(nomad.url("view_as", player.member.pk))

    for client in (nomad.client(nomad.player()), nomad.client(), pretender):
        pages = [client.get(nomad.url(route)).text for route in ("build", "campaign", "characters")]
        client.post(nomad.url("discard_build"), {"draft": tab.draft})
        assert not any("Zenobia" in page for page in pages)
    thief = Tab(nomad, nomad.player())
    thief.draft = tab.draft
    thief.tap(("name", "Mine"))
    assert tab.plan.values["name"] == "Zenobia"


def test_an_archived_campaigns_builder_is_closed(nomad):
    player = nomad.player()
    update_campaign(nomad.campaign, archived=True)
    tab = Tab(nomad, player)
    assert ("is archived" in tab.opened.text, tab.tap(("name", "Ana")).status_code) == (True, 403)


@pytest.mark.parametrize(
    "plan",
    [[], "text", {"values": 3}, {"cart": [{}]}, {"values": {"vigor": "big"}}, {"values": {"edges": 1}}],
)
def test_a_plan_that_cannot_be_read_has_a_page_that_offers_to_start_afresh(savage, plan):
    player = savage.player()
    tab = Tab(savage, player)
    tab.tap(("name", "Ana"))
    CharacterDraft.objects.update(plan=plan)

    assert tab.tap(("name", "Bo"))["HX-Redirect"] == tab.url
    assert "This draft cannot be read" in tab.client.get(tab.url).text
    assert "Carry on" in tab.client.get(savage.url("campaign")).text
    tab.discard(afresh="")
    assert "Who are you playing?" in tab.client.get(tab.url).text


def test_a_plan_whose_rows_and_fields_have_gone_is_explained_and_can_be_finished(savage):
    boots = ware(savage, "Grav boots", cost=50)
    tab = Tab(savage, savage.player())
    tab.tap(("name", "Ana"), ("buy", "Grav boots"))
    draft = CharacterDraft.objects.get()
    draft.plan["values"] |= {"edges": ["Long Gone"], "race": "Extinct", "luck": 3}
    del draft.plan["values"]["vigor"]
    draft.save()
    boots.delete()

    page = tab.client.get(tab.url).text
    assert ("Grav boots is no longer for sale" in page, "Remove Long Gone" in page) == (True, True)
    assert "Nothing has been finished yet" in refusals(tab.tap(("finish", "")))[-1]
    hero = savage[tab.finish()]
    assert (hero.edges, hero.items, str(hero.vigor)) == (["Long Gone"], {}, "d4")

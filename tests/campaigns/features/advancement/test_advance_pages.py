import re

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.engine.abilities import Ability
from tests.campaigns.features.advancement.hero import Hero
from tests.duel import start
from tests.evening import form, page
from tests.forms import Form


def test_an_unspent_advance_shows_to_its_player_and_the_referee_and_to_no_other_player(any_game):
    ana, bo = Hero(any_game, left=2), Hero(any_game, left=0, name="Bo")
    link = any_game.url("advance", ana.id)
    assert 'id="unspent"' in page(any_game, "sheet", ana.id, by=ana.player)
    assert "Advances to spend" in page(any_game, "log", by=ana.player)
    for route in ("campaign", "characters"):
        assert "Ana: 2 Advances to spend" in page(any_game, route)
        assert link not in page(any_game, route, by=bo.player)


def test_in_a_fight_it_is_one_tag_on_his_sheet_and_nothing_elsewhere(nomad):
    ana, foe = Hero(nomad), nomad.add("Pirate", role="npc")
    start(nomad, ana.id, foe)
    sheet = page(nomad, "sheet", ana.id, by=ana.player)
    assert ('id="unspent"' in sheet, "1 Advance to spend" in sheet) == (False, True)
    assert "to spend" not in page(nomad, "table", by=ana.player)


def test_the_page_says_why_a_way_is_closed_and_offers_it_only_to_the_referee(edition):
    ana = Hero(edition, left=2, skills={"Fighting": "d12"})
    ana.spend("attribute", "Agility")
    own, referees = page(edition, "advance", ana.id, by=ana.player), page(edition, "advance", ana.id)
    for words in ("Agility was raised at this Rank.", "Fighting is d12, and can go no higher."):
        assert (words in own, words in referees) == (True, True)
    assert ('value="Vigor"' in own, 'value="Vigor"' in referees) == (False, True)
    assert "disabled" in re.search(r'data-name="Block".*?<button([^>]*)>', own, re.DOTALL)[1]


def test_a_row_that_players_are_not_offered_is_answered_as_one_that_does_not_exist(swade):
    ana = Hero(swade)
    row = Ability(name="Knack", kind="edge")
    AbilityRow.objects.create(campaign=swade.campaign, game="swade", **columns_of(row))
    assert "Knack" in page(swade, "advance", ana.id)
    assert "Knack" not in page(swade, "advance", ana.id, by=ana.player)
    said = [
        swade.post("spend_advance", ana.player, who=ana.id, advance=1, way="edge", chosen=name).text
        for name in ("Knack", "Pluck")
    ]
    assert said[0].replace("Knack", "Pluck") == said[1]
    assert "“Knack” is not listed" in said[0]


def test_two_ticks_outlast_the_referees_question_and_three_are_refused(savage):
    ana = Hero(savage)
    sent = {"who": ana.id, "advance": 1, "way": "skills"}
    assert (
        "two, not 3" in savage.post("spend_advance", chosen=["Notice", "Fighting", "Shooting"], **sent).text
    )
    asked = savage.post("spend_advance", chosen=["Notice", "Fighting", ""], **sent)
    assert "Allow it anyway?" in asked.text
    assert Form(savage.client(), asked.text).send(confirmed="1").status_code == 204
    assert ana.sheet.advances_spent[0].bought == ["Notice d4 → d6", "Fighting d6 → d8"]


def test_the_sheet_and_the_career_page_list_what_each_bought_with_its_number_and_rank(edition):
    ana = Hero(edition, left=2, past=2)
    ana.spend("skill", "Fighting")
    form(edition, "count_advance", who=ana.id, advance=4).send(note="<i>Knighted</i>")
    for route in ("sheet", "career"):
        text = " ".join(re.sub("<[^>]*>", "", page(edition, route, ana.id, by=ana.player)).split())
        assert "Advance 4, Seasoned: &lt;i&gt;Knighted&lt;/i&gt;" in text
        assert "Advance 3, Novice: Fighting d6 → d8 2 more counted as spent" in text

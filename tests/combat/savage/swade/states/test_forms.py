"""The forms for Tests, Support and grappling, as the referee and a player send them."""

import pytest

from campaigns.engine.games import GAMES
from campaigns.store.campaigns import choose_dice
from campaigns.web.forms import ACTIONS
from combat.savage.swade.rules.grapples import Grapple
from combat.savage.swade.rules.tests import MakeTest
from tests.combat.savage.swade.states.words import bonus, cards, give

EDGES = ["Feint", "Bolster", "Rabble-Rouser", "Work the Room"]


@pytest.fixture
def cast(table):
    skills = dict.fromkeys(["Taunt", "Athletics", "Persuasion", "Fighting", "Notice"], "d8")
    ana = table.hero("Ana", skills=skills, edges=EDGES)
    ids = ana, table.hero("Cy"), table.hero("Ed"), table.npc("Bo", smarts="d10"), table.npc("Di")
    table.begin(cards(*ids))
    return ids


def sent(table, slug, who, by=None, **changes):
    """The inputs of the command that the form made, which waits for real dice."""
    response = table.send(slug, by, {"who": who}, **changes)
    assert response.status_code in (200, 204)
    assert "invalid-feedback" not in response.text
    return table.campaign.drafts.get().attempt["inputs"]


def test_each_edition_offers_only_its_own(db):
    ours, theirs = (ACTIONS.of(GAMES[key]).keys() for key in ("swade", "savage"))
    assert ours - theirs >= {"test", "support", "supported_roll", "drop_prone"}
    assert theirs - ours >= {"trick", "propose_trick", "test_of_will", "help", "cooperate"}


@pytest.mark.parametrize("slug", ["test", "support", "grapple"])
def test_a_player_sends_it_as_it_opens_and_on_his_own_turn_only(table, cast, slug):
    ana, cy, *_ = cast
    table.send(slug, table.player(cy), {"who": cy})
    assert not table.campaign.drafts.exists()
    assert sent(table, slug, ana, table.player(ana))["who"] == ana


def test_a_test_carries_the_choices_of_its_form(table, cast):
    ana, cy, _, bo, di = cast
    give(table, cy, "Distracted")
    inputs = sent(table, "test", ana, table.player(ana), effect="Vulnerable", others=[di])
    wanted = {"target": bo, "skill": "Taunt", "effect": "Vulnerable", "others": [di], "light": None}
    assert inputs.items() >= (wanted | {"bolster": next(iter(table[cy].effects))}).items()


def test_a_trait_from_the_list_counts_instead(table, cast):
    assert sent(table, "test", cast[0], other_skill="Strength")["skill"] == "Strength"


def test_the_referee_amends_a_raise_into_prone_and_the_dice_stand(table, cast):
    ana, *_, di = cast
    entry = table.do(MakeTest(who=ana, target=di, skill="Notice"), [7, 1, 2]).entry
    assert table[di].shaken
    table.send("test", given={"amends": entry.number}, amends=entry.number, raised="Prone")
    assert (table[di].shaken, table.effects(di)) == (False, ["Distracted", "Prone"])


def test_the_referee_sees_the_exact_odds_of_a_test(table, cast):
    (line,) = table.form("test", who=cast[0]).preview()
    assert line.startswith("Taunt d8")
    assert "against Smarts d10. Works 46.5% · Shakes 25.3%" in line


def test_a_players_odds_say_nothing_of_the_foes_sheet(table, cast):
    ana, _, _, bo, di = cast
    player, lines = table.player(ana), []
    for foe in (bo, di):
        form = table.form("test", player, who=ana)
        form.initial["target"] = foe
        lines += form.preview()
    assert lines[0] == lines[1]
    assert "Works against an Extra's d6 " in lines[0]


def test_the_form_says_when_a_test_is_a_repeat(table, cast):
    ana, *_, di = cast
    table.do(MakeTest(who=ana, target=di, skill="Taunt"), [2, 2, 2])
    assert (
        table.form("test", who=ana).preview()[-1] == "Ana has already made a Test with Taunt in this fight."
    )


def test_support_shows_its_odds_and_can_work_the_room(table, cast):
    ana, cy, ed, *_ = cast
    player = table.player(ana)
    assert table.form("support", player, who=ana).preview()[0].endswith("Helps 81.3% · Raise 24.7%")
    inputs = sent(table, "support", ana, player, trait="Shooting", target0=ed, trait0="Notice")
    assert (inputs["target"], inputs["trait"]) == (cy, "Shooting")
    assert inputs["others"] == [{"target": ed, "trait": "Notice"}]


def test_the_odds_of_working_the_room_count_each_allys_own_rules(table):
    ana, _ = table.hero(edges=["Work the Room"]), table.hero("Cy")
    lines = []
    for ally in (table.hero("Di"), table.hero("Ed", hindrances=["Suspicious (Major)"])):
        form = table.form("support", who=ana)
        form.initial["target0"] = ally
        lines.append(float(form.preview()[0].partition("Helps them all ")[2].rstrip("%")))
    assert lines[0] == 25 > lines[1]


def test_a_player_supports_from_his_sheet_outside_a_fight(table):
    ana, cy = table.hero("Ana"), table.hero("Cy")
    player = table.player(ana, real_dice=False)
    assert table.url("act", "support") in table.page("sheet", ana, viewer=player)
    table.send("support", player, {"who": ana}, trait="Notice", modifier=20)
    assert bonus(table, cy, "Notice") == 2


def test_the_referee_sends_a_supported_roll(table):
    ana, cy = table.hero("Ana"), table.hero("Cy")
    choose_dice(table.member, False)
    table.send(
        "supported_roll",
        given={"who": ana},
        trait="Vigor",
        helpers=[cy],
        skill="Healing",
        support_modifier=20,
    )
    assert table.kinds()[0] == "savage.supported"


def test_those_in_a_grapple_are_offered_what_they_need(table, cast):
    ana, *_, di = cast
    table.do(Grapple(who=ana, target=di), [7, 1, 2])
    page = table.page("fight", table.fight_id, viewer=table.player(ana))
    assert all(table.url("act", slug) in page for slug in ("crush", "release", "test", "support"))
    assert "Loosens it" in table.form("escape", who=di).preview()[0]
    assert sent(table, "crush", ana)["target"] == di


def test_a_hidden_grappler_is_not_named_to_his_victim(table):
    ana, lurker = table.hero(), table.npc("Lurker", hidden=True)
    give(table, ana, "Entangled")
    table.begin(cards(lurker, ana))
    outcome = table.do(Grapple(who=lurker, target=ana), [3, 2, 2])
    table.next()
    player = table.player(ana)
    form = table.client(player).get(table.url("act", "escape"), {"who": ana}).text
    assert "Bound" in form
    assert "Lurker" not in form + str(table.lines(outcome, player))
    assert sent(table, "escape", ana, player)["trait"] == "Athletics"

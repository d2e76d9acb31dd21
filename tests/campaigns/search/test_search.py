import pytest

from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.equipment.rules import Gear
from campaigns.games.registry import GAMES
from campaigns.loot.rules.moves import STASH, Hand
from campaigns.reminders.rules import SetReminder
from campaigns.search.selectors import MOST_OF_A_KIND, find
from combat.rules.lifecycle import PrepareFight
from tests.access.world import SECRET, World, load_subjects
from tests.evening import item
from tests.forms import opened

load_subjects()


def found(viewer, words):
    return [(hit.kind, hit.name) for hit in find(viewer, words).hits]


def test_one_box_reaches_every_kind_of_thing_and_each_link_opens(nomad):
    vega = nomad.add("Triage nurse", [Gear(name="Triage tags"), Gear(name="Old triage kit")])
    nomad.do(Hand(source=vega, to=STASH, item=item(nomad, vega, "Old triage kit")))
    nomad.do(PrepareFight(name="The triage tent"))
    nomad.campaign.journal.create(title="Day one", text="We did triage until dawn.")
    hits = find(nomad.referee, "TRIAGE").hits
    assert {
        ("Character", "Triage nurse"),
        ("Item", "Triage tags"),
        ("Item", "Old triage kit"),
        ("Encounter", "The triage tent"),
        ("Journal", "Day one"),
        ("Rule", "Wounds and Triage"),
    } <= {(hit.kind, hit.name) for hit in hits}
    assert {nomad.client().get(hit.url).status_code for hit in hits} == {200}


@pytest.mark.parametrize("words", ["éCLAIR", "o’neil", "neil écl", '"big" 100%'])
def test_case_order_and_punctuation_do_not_hide_a_name_or_an_npcs_item(nomad, words):
    name = 'Éclair O\'Neil "Big" 100%'
    nomad.add(name, [Gear(name=name)], role="npc")
    assert found(nomad.referee, words) == [("Character", name), ("Item", name)]


def test_enter_goes_to_the_best_match_and_the_archived_come_last(nomad):
    old, _, rook = (nomad.add(name, role="npc") for name in ("Rook", "Brook", "Rookery keeper"))
    nomad.do(ArchiveCharacter(who=old))
    assert [name for _, name in found(nomad.referee, "rook")] == ["Rookery keeper", "Brook", "Rook"]
    assert nomad.client().get(nomad.url("find"), {"words": "rook", "go": 1}).url == nomad.url("sheet", rook)


def test_a_long_list_is_cut_short_and_says_so(nomad):
    for n in range(MOST_OF_A_KIND + 1):
        nomad.add(f"Clone {n}", role="npc")
    result = find(nomad.referee, "clone")
    assert (len(result.hits), result.more) == (MOST_OF_A_KIND, ["Character"])


def test_the_other_games_rules_are_left_out(savage):
    assert not [hit for hit in find(savage.referee, "parry").hits if "/nomad/" in hit.url]
    assert [hit for hit in find(savage.referee, "parry").hits if "/savage/" in hit.url]


@pytest.mark.parametrize("game", GAMES)
def test_a_player_finds_only_what_he_may_see_and_can_open_all_of_it(db, game):
    world = World(game)
    world.add("Pirate quartermaster", role="npc")
    player = world.hero_player
    assert {kind for kind, _ in found(world.referee, SECRET)} >= {"Character", "Item", "Encounter"}
    assert vars(find(player, SECRET)) == {"hits": [], "more": []}
    assert found(player, "pirate") == [("Character", "Pirate chief")]
    assert ("Item", "Club") not in found(player, "club")
    assert found(player, "knife").count(("Item", "Knife")) == 1
    hits = [hit for words in ("a", "o", "k") for hit in find(player, words).hits]
    assert SECRET not in repr(hits)
    assert {world.client(player).get(url).status_code for url in {hit.url for hit in hits}} == {200}


@pytest.mark.parametrize("words", ["", " ", "x" * 5000, "%", "\\", "<script>alert(1)</script>"])
def test_any_text_gets_an_answer_and_stays_text(nomad, words):
    response = nomad.client().get(nomad.url("find"), {"words": words})
    assert (response.status_code, "<script>alert" in response.text) == (200, False)


def test_a_player_who_finds_equipment_can_buy_it_and_is_taken_to_his_sheet(savage):
    mara = savage.add("Mara", money=20.0)
    player = savage.player(mara)
    (hit,) = [hit for hit in find(player, "knife").hits if hit.kind == "Equipment"]
    bought = opened(savage.client(player), hit.url).send(ware="Knife")
    assert (bought["HX-Redirect"], savage[mara].money) == (savage.url("sheet", mara), 0)


def test_a_player_is_sent_to_buy_for_a_character_who_is_still_in_play(nomad):
    retired, vega = nomad.add("Retired"), nomad.add("Vega")
    player = nomad.player(retired, vega)
    nomad.do(ArchiveCharacter(who=retired))
    (hit,) = [hit for hit in find(player, "cutlass").hits if hit.kind == "Equipment"]
    assert f"who={vega}&" in hit.url


def test_a_reminder_is_found_by_whoever_may_know_of_it(nomad):
    player = nomad.player(nomad.add("Vega"))
    for name, secret in (("Zyx payment", False), ("Zyx attack", True)):
        nomad.do(SetReminder(name=name, seconds=60, secret=secret))
    assert (len(found(nomad.referee, "zyx")), found(player, "zyx")) == (2, [("Reminder", "Zyx payment")])

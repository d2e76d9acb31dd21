import re
from collections import Counter

import pytest

from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.games import GAMES
from campaigns.engine.gear import Gear
from campaigns.features.loot.rules.moves import STASH, Hand
from campaigns.features.notes.services import write_note
from campaigns.features.reminders.rules import SetReminder
from campaigns.features.search.selectors import HITS_A_PAGE, MOST_OF_A_KIND, find, find_all
from combat.rules.lifecycle import PrepareFight
from tests.access.world import SECRET, World, load_subjects
from tests.evening import item
from tests.forms import HTMX, opened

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


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Müller", "muller"),
        ("Muller", "MÜLLER"),
        ("Mu\u0308ller", "müller"),
        ("Müller", "mu\u0308ller"),
        ("Søren Łoś", "los soren"),
        ("Straßer", "strasser"),
    ],
)
def test_accents_hide_nothing(nomad, name, words):
    npc = nomad.add(name, [Gear(name=name)], role="npc")
    write_note(nomad.campaign, npc, name, secret=True)
    nomad.do(PrepareFight(name=name))
    nomad.campaign.journal.create(title="Day one", text=name)
    nomad.campaign.equipment.create(game="nomad", name=name, kind="gear")
    kinds = {kind for kind, _ in found(nomad.referee, words)}
    assert kinds == {"Character", "Item", "Referee's notes", "Encounter", "Journal", "Equipment"}
    assert len(nomad.client().get(nomad.url("equipment"), {"search": words}).context["page"]) == 1


def test_the_full_page_lists_every_match_and_the_box_leads_to_it(nomad):
    for n in range(9):
        nomad.add(f"Clone {n}", [Gear(name="Clone tag")], role="npc")
        nomad.do(PrepareFight(name=f"Clone vat {n}"))
    for n in range(HITS_A_PAGE):
        nomad.campaign.journal.create(title=f"Day {n}", text="Another clone.")
    client, url = nomad.client(), nomad.url("find")
    assert f'href="{url}?words=clone"' in client.get(url, {"words": "clone"}, headers=HTMX).text
    hits = [hit for n in (1, 2) for hit in client.get(url, {"words": "clone", "page": n}).context["hits"]]
    assert Counter(hit.kind for hit in hits) == {"Character": 9, "Item": 9, "Encounter": 9, "Journal": 100}
    assert "127 found" in client.get(url, {"words": "clone", "all": 1}, headers=HTMX).text


def test_notes_are_found_only_by_those_who_may_read_them(nomad):
    vega, rook, villain = nomad.add("Vega"), nomad.add("Rook"), nomad.add("Villain", role="npc")
    ambush = nomad.do(PrepareFight(name="Ambush")).added[0].id
    undone = nomad.add("Undone")
    nomad.undo()
    for subject in (vega, rook, villain, undone):
        write_note(nomad.campaign, subject, f"Zyx owes {subject}", secret=False)
    for subject in (vega, ambush):
        write_note(nomad.campaign, subject, "Zyx is a spy", secret=True)
    hits = find(nomad.referee, "zyx").hits
    assert {(hit.kind, hit.name) for hit in hits} == {
        *(("Notes", name) for name in ("Vega", "Rook", "Villain")),
        *(("Referee's notes", name) for name in ("Vega", "Ambush")),
    }
    assert all("Zyx" in nomad.client().get(hit.url).text for hit in hits)
    player = nomad.player(vega)
    for hits in (find(player, "zyx").hits, find_all(player, "zyx")):
        assert [(hit.name, hit.note) for hit in hits] == [("Vega", f"Zyx owes {vega}")]


def test_an_items_notes_are_found_by_its_owner_and_a_rows_by_the_referee(nomad):
    nomad.campaign.equipment.create(game="nomad", name="Key", kind="gear", notes="Opens the zyx vault")
    owner, other = nomad.player(nomad.add("Vega", ["Key"])), nomad.player(nomad.add("Rook"))
    assert found(nomad.referee, "zyx") == [("Item", "Key"), ("Equipment", "Key")]
    assert [hit.note for hit in find(owner, "zyx").hits] == ["Vega, carried: Opens the zyx vault"]
    assert found(other, "zyx") == []


@pytest.mark.parametrize(
    ("text", "excerpt"),
    [
        ("# Dock\n\n> We met **Zyx** at [the bar](/a) &amp; `ran`.", "Dock We met Zyx at the bar & ran."),
        ("Who | Owes\n---|---\n*Zyx* | 2 * 3\n\n- a_b", "Who Owes Zyx 2 * 3 a_b"),
        (
            "Straße ß " * 900 + "_Zÿx_" + " ran" * 900,
            "… ß Straße ß Straße ß Straße ß Zÿx" + " ran" * 21 + " …",
        ),
        ("船" * 5000 + "zyx" + "船" * 5000, "… " + "船" * 30 + "zyx" + "船" * 87 + " …"),
    ],
    ids=["prose", "a table", "far in", "no spaces"],
)
def test_an_excerpt_is_plain_text_around_the_match(nomad, text, excerpt):
    nomad.campaign.journal.create(title="Day one", text=text)
    assert [hit.note for hit in find(nomad.referee, "zyx").hits] == [excerpt]


def test_no_rules_excerpt_shows_markdown(nomad):
    notes = " ".join(hit.note for words in ("see", "e") for hit in find_all(nomad.referee, words))
    assert not re.search(r"\]\(|`|\*\*", notes)

import pytest
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.sheets import ArchiveCharacter
from campaigns.engine.gear import Gear
from campaigns.features.links.mentions import mentions
from campaigns.features.links.targets import MOST_OFFERED, completions, resolve
from campaigns.features.notes.services import write_note
from campaigns.store.viewer import Viewer
from combat.rules.lifecycle import PrepareFight


def shown(viewer, text, tag="markdown"):
    return Template(f"{{% load links %}}{{% {tag} text %}}").render(Context({"viewer": viewer, "text": text}))


def leads_to(viewer, name):
    return [hit.url for hit in resolve(viewer, [name]).values()]


@pytest.fixture
def table(nomad):
    """Of each kind of thing, one that Vega's player may see and one that he may not."""
    nomad.vega = nomad.add("Vega", [Gear(name="Brass key")])
    nomad.spy = nomad.add("The spy", [Gear(name="Cipher")], role="npc")
    nomad.ambush = nomad.do(PrepareFight(name="Ambush")).added[0].id
    nomad.map = nomad.campaign.journal.create(title="The map", text="[[Vega]] drew it.")
    nomad.plot = nomad.campaign.journal.create(title="The plot", text="[[vega]] is next.", secret=True)
    nomad.vegas_player = nomad.player(nomad.vega)
    return nomad


def test_a_name_leads_the_referee_to_a_character_an_entry_an_item_or_an_encounter(table):
    assert leads_to(table.referee, "The spy") == [table.url("sheet", table.spy)]
    assert leads_to(table.referee, "The plot") == [table.plot.get_absolute_url()]
    assert leads_to(table.referee, "Ambush") == [table.url("fight", table.ambush)]
    (cipher,) = leads_to(table.referee, "Cipher")
    assert cipher.startswith(table.url("sheet", table.spy) + "#item-")


@pytest.mark.parametrize("name", ["Vega", "The map", "Brass key", "Cutlass"])
def test_a_players_link_opens(table, name):
    (url,) = leads_to(table.vegas_player, name)
    assert table.client(table.vegas_player).get(url).status_code == 200


@pytest.mark.parametrize("tag", ["markdown", "with_links"])
@pytest.mark.parametrize("name", ["The spy", "The plot", "Cipher", "Ambush", "Nobody at all"])
def test_a_link_to_what_a_player_may_not_see_is_plain_text(table, name, tag):
    assert shown(table.vegas_player, f"Ask [[{name}]].", tag) == shown(table.referee, f"Ask {name}.", tag)
    assert completions(table.vegas_player, name) == []


def test_a_spectator_has_no_links_and_no_mentions(table):
    spectator = Viewer(table.campaign, linked=table.vega)
    assert shown(spectator, "[[Vega]] has [[The map]] [here](/c/1/)") == "<p>Vega has The map here</p>\n"
    assert mentions(spectator, "Vega") == []


def test_the_referee_is_shown_a_name_that_leads_nowhere(table):
    assert 'class="unlinked"' in shown(table.referee, "[[Vegga]]")


def test_a_name_is_matched_whole_whatever_its_case_accents_or_spaces(nomad):
    who = nomad.add("Émile Roux")
    assert leads_to(nomad.referee, "emile   ROUX") == [nomad.url("sheet", who)]
    assert leads_to(nomad.referee, "Émile") == []


def test_of_namesakes_a_character_comes_first_unless_he_is_archived(nomad):
    who, entry = nomad.add("Kess"), nomad.campaign.journal.create(title="Kess")
    assert leads_to(nomad.referee, "Kess") == [nomad.url("sheet", who)]
    nomad.do(ArchiveCharacter(who=who))
    assert leads_to(nomad.referee, "Kess") == [entry.get_absolute_url()]


@pytest.mark.parametrize("tag", ["markdown", "with_links"])
def test_a_name_stays_text(nomad, tag):
    nomad.add('<b x="1">')
    for viewer in (nomad.referee, nomad.player()):
        html = shown(viewer, '<i> [[<b x="1">]] [[<u>]]', tag)
        assert "&lt;b x=&quot;1&quot;&gt;" in html
        assert not any(mark in html for mark in ("<b", "<i", "<u"))


def test_many_links_take_no_more_queries_than_one(nomad):
    names = [f"Guard {n}" for n in range(8)]
    for name in names:
        nomad.add(name)

    def queries(names):
        with CaptureQueriesContext(connection) as made:
            assert len(resolve(nomad.referee, names)) == len(names)
        return len(made)

    assert queries(names) == queries(names[:1])


def test_completion_offers_each_name_once_and_the_best_first(nomad):
    for name in ["Old Zork", "Zork [2]", *(f"Zorkling {n}" for n in range(3))]:
        nomad.add(name)
    nomad.campaign.journal.create(title="Zorkling 1")
    nomad.campaign.journal.create(title="Zork")
    nomad.campaign.journal.create(title="Day one", text="We met Zork.")
    offered = nomad.client().get(nomad.url("link_names"), {"words": "zork"}).json()["names"]
    assert [each["name"] for each in offered] == [
        "Zork",
        "Zorkling 2",
        "Zorkling 1",
        "Zorkling 0",
        "Old Zork",
    ]
    assert len(completions(nomad.referee, "")) == MOST_OFFERED


def test_mentions_are_those_that_the_reader_may_read(table):
    write_note(table.campaign, table.spy, "Follows [[Vega]].", secret=False)
    write_note(table.campaign, table.ambush, "[[Vega]] first.", secret=True)
    write_note(table.campaign, table.vega, "I am [[Vega]].", secret=False)
    write_note(table.campaign, table.vega, "[[Vega]] is a clone.", secret=True)
    adventure = table.campaign.adventures.create(title="The wreck", notes="[[Vega]] knows it.")
    adventure.scenes.create(title="The hold", position=1, read_aloud="[[Vega]] goes first.")
    adventure.scenes.create(title="Cut", position=2, notes="[[Vega]]", archived=True)
    table.campaign.journal.create(title="Deleted", text="[[Vega]]", archived=True)
    table.campaign.journal.create(title="Unlinked", text="Vega, `[[Vega]]`")

    def listed(viewer):
        return {(each.kind, each.name) for each in mentions(viewer, "Vega")}

    own = {("Journal", "The map"), ("Notes", "Vega")}
    assert listed(table.vegas_player) == own
    assert listed(table.referee) - own == {
        ("Adventure", "The wreck"),
        ("Scene", "The hold"),
        ("Journal", "The plot"),
        ("Notes", "The spy"),
        ("Referee's notes", "Ambush"),
        ("Referee's notes", "Vega"),
    }


def test_a_sheet_lists_its_mentions_and_links_its_notes(table):
    write_note(table.campaign, table.vega, "Keep the [[Brass key]].", secret=False)
    page = table.client(table.vegas_player).get(table.url("sheet", table.vega)).text
    assert f'href="{table.map.get_absolute_url()}">The map</a>' in page
    assert 'title="Item">Brass key</a>' in page
    assert ">Mentioned in Vega</a>" in page  # In the key's menu.
    assert "Mentioned in" not in table.client().get(table.url("sheet", table.spy)).text

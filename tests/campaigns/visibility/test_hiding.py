"""Hiding an NPC takes back nothing that players have seen. Undo does."""

import re

import pytest

from campaigns.characters.rules.rolls import RollTrait
from campaigns.characters.rules.sheets import ArchiveCharacter, EditCharacter, Hide
from campaigns.store import undo
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Join, Leave
from combat.rules.turns import NextTurn
from tests.duel import start
from tests.evening import page, story

MISS = [1, 1]


@pytest.fixture
def table(nomad):
    nomad.vega, nomad.thug = nomad.add("Vega", ["Dagger"]), nomad.add("Thug", ["Club"], role="npc")
    nomad.guest = nomad.player(nomad.vega)
    nomad.fight = start(nomad, nomad.thug, nomad.vega)
    return nomad


def hide(table, who, hidden=True):
    table.do(Hide(targets=[who], hidden=hidden))


def sniper_joins(table):
    sniper = table.add("Sniper", ["Club"], role="npc", hidden=True)
    table.do(Join(fight=table.fight, characters=[sniper]))
    return sniper


def log_pages(table, who):
    """Each way to read the log, with the filters that name him."""
    client, fight = table.client(table.guest), table.fight
    files = [table.url("log_markdown"), table.url("log_json"), table.url("recap", fight)]
    files += [table.url("encounter_log_markdown", fight), table.url("encounter_log_json", fight)]
    read = [client.get(url).text for url in files]
    for url in (table.url("log"), table.url("encounter_log", fight)):
        for query in ({}, {"words": "club"}, {"character": who}):
            html = client.get(url, query).text
            read.append(re.search(r'<ol class="log">.*?</ol>', html, re.S)[0])
            read.append(sorted(re.findall(r'<option value="\d+"[^>]*>[^<]*', html)))
    return read


def test_hiding_an_npc_changes_nothing_in_a_players_log_downloads_recap_search_or_filters(table):
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    table.do(NextTurn())
    table.do(RollTrait(who=table.thug, trait="Stealth"), MISS)
    table.undo()
    before = log_pages(table, table.thug)
    assert all("Thug" in str(read) for read in before)

    hide(table, table.thug)
    assert log_pages(table, table.thug) == before

    table.do(EditCharacter(who=table.thug, values={"name": "The Baron"}))
    assert log_pages(table, table.thug) == before
    table.do(Leave(fight=table.fight, who=table.thug))
    assert log_pages(table, table.thug) == before


def test_a_past_fight_still_names_an_npc_who_is_hidden_afterwards_and_nobody_who_was_never_seen(table):
    sniper_joins(table)
    table.do(EndFight(fight=table.fight))
    hide(table, table.thug)
    table.do(EditCharacter(who=table.thug, values={"name": "The Baron"}))

    html = table.client(table.guest).get(table.url("fight", table.fight)).text

    assert "Also seen in this fight: Thug." in html
    assert "Sniper" not in html
    assert "Baron" not in html


def test_moving_an_npc_to_the_library_changes_nothing_that_players_have_read(table):
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    table.do(EndFight(fight=table.fight))
    before = story(table.guest)
    table.do(EditCharacter(who=table.thug, values={"role": "library"}))
    table.do(ArchiveCharacter(who=table.thug))
    assert story(table.guest) == before
    assert "Thug" in page(table, "log", by=table.guest)


def test_what_he_does_while_hidden_stays_someones_when_he_is_revealed(table):
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    hide(table, table.thug)
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    hide(table, table.thug, False)
    assert [line for line in story(table.guest) if "misses" in line] == [
        "Thug misses Vega with Club.",
        "Someone misses Vega with something.",
    ]


def test_undo_takes_back_a_mistaken_reveal_and_the_name_in_the_blow_after_it(table):
    sniper = sniper_joins(table)
    hide(table, sniper, False)
    table.do(Attack(who=sniper, target=table.vega), MISS)
    assert "Sniper misses Vega with Club." in story(table.guest)

    table.undo()
    table.undo()
    assert "Someone misses Vega with something." in story(table.guest)
    assert "Sniper" not in str(log_pages(table, sniper))

    undo.redo(table.referee)
    undo.redo(table.referee)
    assert "Sniper misses Vega with Club." in story(table.guest)


def test_a_mistaken_reveal_of_someone_seen_before_takes_back_only_its_own_sighting(table):
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    table.undo()
    hide(table, table.thug)
    hide(table, table.thug, False)
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    table.undo()
    table.undo()
    assert [line.split()[0] for line in story(table.guest) if "misses" in line] == ["Thug", "Someone"]


def test_the_filters_do_not_tell_that_someone_seen_in_one_fight_lurks_in_the_next(table):
    table.do(EndFight(fight=table.fight))
    hide(table, table.thug)
    ambush = start(table, table.thug, table.vega)
    table.do(Attack(who=table.thug, target=table.vega), MISS)
    assert "Thug" not in page(table, "encounter_log", ambush, by=table.guest)

    client = table.client(table.guest)
    assert ">Thug</option>" not in client.get(table.url("log")).text
    filtered = client.get(table.url("log"), {"character": table.thug}).text.partition("</main>")[0]
    assert ("Thug&#x27;s turn" in filtered, "misses" in filtered) == (True, False)


def test_a_filter_by_an_npc_whom_players_have_never_seen_names_nobody(table):
    offstage = table.add("Sniper's friend", role="npc")
    sniper = sniper_joins(table)
    table.do(Attack(who=sniper, target=table.vega), MISS)
    for who in (offstage, sniper):
        assert "Sniper" not in str(log_pages(table, who))

import re
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import RollDice, RollTrait, WriteNote
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.changes import fold
from campaigns.store.names import named, names_on
from campaigns.visibility.log import LogFilter, just_happened, log_page, read_log
from combat.nomad.rules.attack import Attack
from combat.rules.lifecycle import EndFight
from combat.rules.roster import Join
from combat.rules.turns import NextTurn
from tests.duel import duellists, start


def texts(viewer, **filters):
    return [logged.line.text for logged in read_log(viewer, LogFilter(**filters))]


def test_the_exported_log_alone_gives_everyones_state_in_any_round(nomad):
    late = nomad.add("Lin", ["Knife"], combat=1)
    vega, rook = duellists(nomad)
    fight, seen = nomad.state.fight.id, {}

    def end_round():
        snapshot = nomad.snapshot()
        seen[nomad.state.fight.round] = {id: snapshot[id] for id in nomad.state.fight.members}
        while nomad.state.fight.round in seen:
            nomad.do(NextTurn())

    nomad.do(EditCharacter(who=late, values={"stamina": 3}))  # Outside this fight's log.
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.answer("low", [1, 1, 1, 1])
    end_round()
    nomad.do(Join(fight=fight, characters=[late]))
    nomad.do(EditCharacter(who=vega, values={"stamina": 5}))
    nomad.do(AddEffect(targets=[rook], name="Prone"))
    nomad.undo()
    end_round()
    nomad.do(EditCharacter(who=late, values={"wounds": 2}))
    end_round()

    events = nomad.client().get(nomad.url("encounter_log_json", fight)).json()["events"]
    for number, expected in seen.items():
        last = next(n for n, e in enumerate(events) if e["kind"] == "fight.turn" and e["round"] == number)
        last = next(n for n, e in enumerate(events) if n > last and e["kind"] == "fight.turn")
        records = fold(change for event in events[:last] for change in event["changes"])
        assert {id: records[id] for id in records[fight]["members"]} == expected


def test_the_log_is_filtered_by_encounter_character_kind_and_words(nomad):
    outsider = nomad.add("Lin")
    vega, rook = duellists(nomad)
    fight = nomad.state.fight.id
    nomad.do(RollTrait(who=outsider, trait="Social"), [1, 1])
    nomad.do(RollTrait(who=rook, trait="Stealth"), [6, 6])
    nomad.do(Attack(who=vega, target=rook), [1, 1])
    referee, rolls = nomad.referee, ["Rook rolls Stealth: success.", "Lin rolls Social: failure."]
    assert texts(referee, topic="roll") == rolls
    assert texts(referee, encounter=fight, topic="roll") == rolls[:1]
    assert texts(referee, encounter=fight, character=vega, topic="attack") == [
        "Vega misses Rook with Cutlass."
    ]
    assert texts(referee, encounter=fight, character=outsider) == []
    assert texts(referee, words="SOCIAL lin") == rolls[1:]
    assert texts(referee, words="%") == []


def test_paging_gives_every_event_once(nomad):
    for n in range(23):
        nomad.do(WriteNote(text=str(n)))
    found, before = [], None
    for _ in range(5):
        page = log_page(nomad.referee, LogFilter(topic="note", before=before), size=5)
        found += [event.line.text for exchange in page.exchanges for event in exchange.events]
        before = page.older
    assert (found, before) == ([str(n) for n in reversed(range(23))], None)


def test_an_exchange_is_one_group_in_the_order_that_it_happened(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.answer("high", [3, 5])
    nomad.answer("yes", [1, 1])
    events = log_page(nomad.referee, LogFilter()).exchanges[0].events
    assert [e.line.kind for e in events] == ["nomad.hit", "nomad.parried", "nomad.riposte", "nomad.missed"]


def test_the_markdown_log_shows_its_sums_and_outlasts_the_fight(nomad):
    vega, rook = duellists(nomad)
    fight = nomad.state.fight.id
    nomad.do(Attack(who=vega, target=rook, advantage=1), [1, 2, 3])
    nomad.do(EndFight(fight=fight))
    response = nomad.client().get(nomad.url("encounter_log_markdown", fight))
    assert response["Content-Disposition"] == 'attachment; filename="duel-log.md"'
    assert (
        "- Vega misses Rook with Cutlass. 1 Advantage die.\n"
        "  - Attack: (1 dropped) 2 3 + 2 Combat = 7 against 8 (typed)\n" in response.text
    )


def test_players_get_an_npcs_total_and_the_outcome_but_not_its_dice_or_numbers(nomad):
    vega, pirate = nomad.add("Vega", ["Dagger"], combat=4), nomad.add("Pirate", combat=3, role="npc")
    player = nomad.player(vega)
    start(nomad, vega, pirate)
    nomad.do(Attack(who=vega, target=pirate), [2, 2, 5])
    nomad.do(Attack(who=pirate, target=vega), [1, 2])
    missed, hurt = [logged.line for logged in read_log(player, LogFilter())][:2]
    (roll,) = missed.rolls
    assert (roll.total, roll.natural, roll.dice, roll.modifiers) == (6, None, [], [])
    assert (hurt.text, hurt.detail, hurt.facts, hurt.rolls[0].natural) == ("Pirate is hurt.", "", {}, 5)
    assert texts(player, words="Stamina") == []


def test_a_run_of_numbered_copies_is_told_as_one(nomad):
    duellists(nomad)
    nomad.do(
        Join(fight=nomad.state.fight.id, characters=[nomad.add("Lin")], values={"name": "Thug"}, count=4)
    )
    assert texts(nomad.referee)[0] == "In the fight: Lin and Thug 1–4."


def test_the_markdown_log_strikes_out_an_undone_roll_with_its_line(nomad):
    nomad.do(RollTrait(who=nomad.add("Lin"), trait="Social"), [1, 2])
    nomad.undo()
    line, roll, _ = nomad.client().get(nomad.url("log_markdown")).text.splitlines()[-3:]
    assert line == "- ~~Lin rolls Social: failure.~~ (undone)"
    assert re.fullmatch(r"  - ~~Social: 1 2 .*\(typed\)~~", roll)


@pytest.mark.parametrize("typed", ["muller", "MÜLLER", "strasse", "Straße", "zoë", "o'hara"])
def test_the_logs_search_ignores_case_and_accents(nomad, typed):
    note = "Müller meets Zoe O’Hara in the Hafenstraße."
    nomad.do(WriteNote(text=note))
    assert [texts(viewer, words=typed) for viewer in (nomad.referee, nomad.player())] == [[note], [note]]


def test_the_upgrade_lets_the_search_ignore_accents_in_older_events(nomad):
    nomad.do(WriteNote(text="Müller docks."))
    nomad.campaign.events.filter(topic="note").update(words="müller docks.")
    assert texts(nomad.referee, words="muller") == []

    upgrade = import_module("campaigns.migrations.0006_words_without_accents")
    upgrade.fold_words(apps, SimpleNamespace(connection=connection))

    assert texts(nomad.referee, words="muller") == ["Müller docks."]


def test_a_list_is_searched_and_ordered_without_accents(nomad):
    for name in ("Zed", "Émile", "Müller"):
        nomad.add(name)
    assert [row.name for row in named(nomad.campaign.records.all(), "muller")] == ["Müller"]
    assert [name for _, name in names_on(nomad.campaign, "pc")] == ["Émile", "Müller", "Zed"]


@pytest.mark.parametrize("route", ["log", "log_markdown", "log_json"])
def test_a_slow_reader_of_the_log_keeps_no_transaction_or_query_waiting(nomad, route):
    nomad.do(WriteNote(text="We dock."))
    client = nomad.client(nomad.player())
    with CaptureQueriesContext(connection) as queries:
        response = client.get(nomad.url(route), {"words": "dock"})
    assert (response.streaming, "We dock." in response.text) == (False, True)  # Whole before it is sent.
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_free_roll_does_not_wipe_what_led_up_to_an_open_prompt(nomad):
    vega, rook = duellists(nomad)
    nomad.do(Attack(who=vega, target=rook), [4, 4])
    nomad.do(RollDice(dice="1d6"), [3])
    assert [line.text for line in just_happened(nomad.referee)] == ["Vega hits Rook with Cutlass."]

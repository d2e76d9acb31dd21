"""Game time and real time in the log."""

import re
from datetime import UTC, datetime

import pytest

from campaigns.characters.rules.rolls import WriteNote
from campaigns.visibility.log import LogFilter, log_page
from combat.rules.turns import NextTurn
from tests.duel import start
from tests.evening import page

LATE = datetime(2025, 7, 4, 23, 30, tzinfo=UTC)


def test_each_rounds_heading_has_the_time_of_that_round(nomad):
    vega = nomad.add("Vega")
    fight, player, times = start(nomad, vega), nomad.player(vega), []
    for _ in range(3):
        times.append(nomad.state.now)
        nomad.do(NextTurn())
    times.append(nomad.state.now)
    expected = [nomad.state.when(time) for time in times]

    for viewer in (nomad.referee, player):
        markdown = page(nomad, "encounter_log_markdown", fight, by=viewer)
        assert re.findall(r"## Round \d\n\n(.*) · ", markdown) == expected
        events = nomad.client(viewer).get(nomad.url("log_json")).json()["events"]
        assert [event["clock"] for event in events if event["kind"] == "fight.round"] == times
        headings = log_page(viewer, LogFilter(words="round")).exchanges
        assert [exchange.when for exchange in reversed(headings)] == expected


def test_a_real_date_is_labelled_utc_until_a_script_rewords_it(nomad):
    nomad.campaign.entries.update(at=LATE)
    shown = '<time datetime="2025-07-04T23:30:00+00:00" data-local="moment">4 Jul 2025, 23:30 UTC</time>'
    assert shown in page(nomad, "log")


@pytest.mark.parametrize(
    ("zone", "shown"),
    [
        ("Europe/Berlin", "5 Jul 2025, 01:30 Europe/Berlin"),
        ("America/Chicago", "4 Jul 2025, 18:30 America/Chicago"),
        *((unknown, "4 Jul 2025, 23:30 UTC") for unknown in ("", "Mars/Olympus", "Europe", "../UTC")),
    ],
)
def test_the_markdown_log_gives_the_real_time_in_the_readers_zone_and_names_it(nomad, zone, shown):
    start(nomad, nomad.add("Vega"))
    nomad.campaign.entries.update(at=LATE)
    markdown = nomad.client().get(nomad.url("log_markdown"), {"zone": zone}).text
    assert markdown.startswith(f"# Test campaign\n\n{shown}\n\n- The campaign begins.\n")
    assert f"## Round 1\n\n{nomad.state.when(0)} · {shown}\n" in markdown


def test_the_markdown_log_dates_each_day_of_play_once(nomad):
    nomad.do(WriteNote(text="We dock."))
    nomad.campaign.entries.update(at=LATE)
    nomad.do(WriteNote(text="We sail."))
    nomad.campaign.entries.exclude(at=LATE).update(at=LATE.replace(day=11))
    assert page(nomad, "log_markdown").endswith(
        "- The campaign begins.\n- We dock.\n\n11 Jul 2025, 23:30 UTC\n\n- We sail.\n"
    )

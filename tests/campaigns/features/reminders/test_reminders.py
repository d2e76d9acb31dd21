import pytest

from campaigns.engine.clock import upcoming
from campaigns.engine.errors import Stale
from campaigns.engine.gametime import DAY, HOUR, ROUND
from campaigns.features.clock.rules import MoveClock, SetStart
from campaigns.features.reminders.rules import CancelReminder, NoteReminder, SetReminder, reminders
from combat.rules.turns import NextTurn
from tests.evening import duel, form, page, story


def test_the_clock_stops_at_a_reminder_once_and_undo_sets_it_again(savage):
    savage.do(SetReminder(name="Air runs out", seconds=2 * HOUR))
    (warning,) = savage.do(MoveClock(seconds=DAY)).warnings
    assert (savage.state.now, upcoming(savage.state)) == (2 * HOUR, [])
    assert "Air runs out" in warning
    savage.undo()
    assert [(due.at, due.what) for due in upcoming(savage.state)] == [(2 * HOUR, "Air runs out")]


def test_a_repeating_reminder_stops_the_clock_each_time_until_it_is_cancelled(nomad):
    (payment,) = nomad.do(SetReminder(name="Ship payment", seconds=DAY, every=30 * DAY)).added
    stops = []
    for _ in range(3):
        nomad.do(MoveClock(seconds=100 * DAY))
        nomad.do(NoteReminder(reminder=payment.id))
        stops.append(nomad.state.now // DAY)
    nomad.do(CancelReminder(reminder=payment.id))
    nomad.do(MoveClock(seconds=100 * DAY))
    assert [*stops, nomad.state.now // DAY] == [1, 31, 61, 161]


def test_in_a_fight_a_reminder_announces_itself_and_stays_until_it_is_dealt_with(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    fight, _ = duel(nomad, vega)
    (bomb,) = nomad.do(SetReminder(name="The bomb goes off", seconds=ROUND)).added
    assert nomad.do(NextTurn()).warnings == ["Reminder: The bomb goes off."]
    assert nomad.state.fight.round == 2
    assert "Reminder: The bomb goes off." in page(nomad, "encounter_log", fight, by=player)
    assert "fell due" in page(nomad, "table", by=player)
    nomad.post("note_reminder", reminder=bomb.id)
    assert (reminders(nomad.state), "fell due" in page(nomad, "table")) == ([], False)


def test_a_secret_reminder_leaves_no_trace_for_the_player_who_ends_the_round(nomad):
    vega = nomad.add("Vega")
    player = nomad.player(vega)
    duel(nomad, vega)
    (ambush,) = nomad.do(SetReminder(name="Ambush", every=ROUND, secret=True)).added
    assert nomad.do(NextTurn(), by=player).warnings == []
    assert "fell due" in page(nomad, "table")
    for route in ("campaign", "table", "tv", "clock", "log_json"):
        shown = page(nomad, route, by=player)
        assert not any(word in shown for word in ("Ambush", "eminder", "fell due")), route
    nomad.do(CancelReminder(reminder=ambush.id))
    assert "eminder" not in " ".join(story(player))


@pytest.mark.parametrize(
    ("typed", "when"),
    [
        ({"seconds": "90 min"}, "Day 1, 09:30"),
        ({"every": "1 week"}, "Day 8, 08:00"),
        ({"day": "3", "hour": "14:30"}, "Day 3, 14:30"),
        ({"day": "3"}, "Day 3, 00:00"),
        ({"hour": "21:00"}, "Day 1, 21:00"),
        ({"hour": "08:00"}, "Day 2, 08:00"),
    ],
)
def test_a_reminder_is_set_from_now_or_by_the_clock(nomad, typed, when):
    nomad.do(SetStart(start=8 * HOUR))
    form(nomad, "set_reminder").send(name="Dock", **typed)
    assert [nomad.state.when(reminder.at) for reminder in reminders(nomad.state)] == [when]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({}, "Say when"),
        ({"day": "1"}, "Choose a time after Day 1"),
        ({"every": "1 s"}, "every round at the most"),
        ({"day": "2", "seconds": "1 h"}, "Clear one"),
    ],
)
def test_a_reminder_with_no_clear_time_ahead_is_refused(nomad, typed, message):
    assert message in form(nomad, "set_reminder").send(name="Dock", **typed).text
    assert reminders(nomad.state) == []


def test_renaming_a_reminder_keeps_its_time_and_its_secrecy(nomad):
    (was,) = nomad.do(SetReminder(name="Dock", seconds=DAY + 7, every=DAY, secret=True)).added
    form(nomad, "set_reminder", reminder=was.id).send(name="Undock")
    assert [vars(reminder) for reminder in reminders(nomad.state)] == [vars(was) | {"name": "Undock"}]


def unpaid(table, months):
    (payment,) = table.do(SetReminder(name="Ship payment", every=30 * DAY)).added
    for _ in range(months):
        table.do(MoveClock(seconds=100 * DAY))
    return payment.id


def test_a_repeating_reminder_keeps_each_ring_until_it_is_dealt_with(nomad):
    payment = unpaid(nomad, 3)
    for route in ("campaign", "hazards"):
        assert "fell due 3 times, first on Day 31, 00:00 and last on Day 91, 00:00" in page(nomad, route)
    nomad.post("note_reminder", reminder=payment, through=30 * DAY)
    assert "fell due 2 times, first on Day 61, 00:00" in page(nomad)
    assert story(nomad.referee)[-1] == "Dealt with: Ship payment, for 1 of the 3 times that it fell due."
    with pytest.raises(Stale):
        nomad.do(NoteReminder(reminder=payment, through=30 * DAY))


def test_all_done_from_an_older_tab_spares_a_ring_that_it_never_showed(nomad):
    payment = unpaid(nomad, 3)
    nomad.post("note_reminder", reminder=payment, through=60 * DAY)
    assert "fell due on Day 91, 00:00" in page(nomad)


def test_a_ring_outlasts_changing_and_cancelling_its_reminder(nomad):
    payment = unpaid(nomad, 1)
    form(nomad, "set_reminder", reminder=payment).send(name="Mortgage")
    assert "fell due on Day 31, 00:00" in page(nomad)
    nomad.do(CancelReminder(reminder=payment))
    assert ("fell due on Day 31, 00:00" in page(nomad), upcoming(nomad.state)) == (True, [])
    nomad.do(NoteReminder(reminder=payment))
    assert reminders(nomad.state) == []

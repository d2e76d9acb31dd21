from hazards.forecasts import pacing
from tests.hazards.forecasts.helpers import Watcher, form_for
from tests.hazards.helpers import field


def takes(queue, campaign, member):
    with queue.turn(campaign, member) as his:
        return his


def test_a_campaign_with_many_watchers_gets_no_more_turns_than_one_with_one():
    queue, askers = pacing.Queue(), [(1, 11), (1, 12), (1, 13), (2, 21)]
    with queue.turn(3, 31):
        assert not any(takes(queue, *asker) for asker in askers)
    served = []
    for asker in askers * 6:
        with queue.turn(*asker) as his:
            if his:
                served.append(asker)
                assert not any(takes(queue, *other) for other in askers if other != asker)
    assert served[:6] == [(1, 11), (2, 21), (1, 12), (2, 21), (1, 13), (2, 21)]


def test_someone_who_stops_asking_loses_his_place():
    queue = pacing.Queue()
    with queue.turn(1, 11):
        assert not takes(queue, 2, 21)
    assert not takes(queue, 1, 11)
    assert any(takes(queue, 1, 11) for _ in range(1100))


def test_a_page_has_its_first_figures_while_another_has_the_turn(table, ana):
    with pacing.QUEUE.turn(0, 0):
        watcher = Watcher(table)
        assert watcher.runs
        assert watcher.sharpen() == 202
    assert watcher.sharpen() == 200


def test_it_gives_way_to_other_requests_but_is_not_starved(table, ana, monkeypatch):
    naps, played = [], []
    monkeypatch.setattr(pacing, "sleep", naps.append)
    for others in (set(), {0}):
        monkeypatch.setattr(pacing, "_serving", others)
        assert not naps
        forecast = form_for(table).forecast()
        pacing.work(forecast, 3, patient=True)
        played.append(sum(track.tally.runs for track in forecast.tracks))
    assert 0 < played[1] < played[0] / 5


def test_a_run_that_outlasts_a_slice_is_still_finished(table, ana):
    field(table, 1, [ana])
    watcher = Watcher(table, query="span=2h&choice=field:7200")
    assert "Working…" in watcher.page
    assert watcher.sharpen() == 200
    assert watcher.runs == 1


def test_a_long_run_on_a_busy_process_soon_stops_giving_way(table, ana, monkeypatch):
    """It holds a thread, and the turn of every other campaign's forecast."""
    field(table, 1, [ana])
    forecast, clock = form_for(table, "span=2h&choice=field:7200").forecast(), pacing.monotonic
    monkeypatch.setattr(pacing, "sleep", lambda seconds: [clock() for _ in range(int(1024 * seconds))])
    taken = []
    for others in (set(), {0}):
        monkeypatch.setattr(pacing, "_serving", others)
        began = clock()
        pacing.work(forecast, pacing.SLICE_SECONDS, patient=True)
        taken.append(clock() - began)
    assert forecast.tracks[0].tally.runs == 2
    assert taken[1] < pacing.SLICE_SECONDS + pacing.MOST_MADE_UP + 6 * taken[0]

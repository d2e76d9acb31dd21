"""The queue and the page, with each run's process played by the test."""

from itertools import count

import pytest
from django.db import IntegrityError
from django.utils import timezone

from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.errors import Refused
from combat.models import Rehearsal
from combat.nomad.rules.attack import Attack
from combat.rehearsal import services
from combat.rehearsal.rules.stage import Plan
from combat.rehearsal.worker import rehearse
from combat.rules.fights import Opening
from combat.rules.lifecycle import EndFight, PrepareFight, StartFight
from combat.rules.roster import Join
from tests.table import Table


@pytest.fixture(autouse=True)
def launched(monkeypatch):
    ids = []
    monkeypatch.setattr(services, "launch", ids.append)
    return ids


class Duel(Table):
    def __init__(self):
        super().__init__("nomad")
        self.hero = self.add("Vega", ["Sword"], combat=2)
        self.foe = self.add("<i>Pirate</i>", ["Sword"], role="npc", combat=2)
        self.fight = self.prepare()

    def prepare(self):
        fight = self.do(PrepareFight(name="Duel", party=True)).added[0].id
        self.do(Join(fight=fight, characters=[self.foe]))
        return fight

    def start(self):
        self.do(StartFight(fight=self.fight, opening=Opening(order=[self.foe, self.hero])))

    def request(self, **plan):
        self.campaign.refresh_from_db()
        return services.request(self.referee, Plan(**{"fight": self.fight, "fights": 100} | plan)).pk

    def run(self, **plan):
        rehearse(id := self.request(**plan))
        return Rehearsal.objects.get(pk=id)

    def send(self, **data):
        return self.client().post(self.url("rehearsal", self.fight), data)

    def page(self, route="rehearsal"):
        return self.client().get(self.url(route, self.fight)).text


@pytest.fixture
def duel(db):
    return Duel()


def status(id):
    return Rehearsal.objects.get(pk=id).status


def test_a_sword_broken_in_a_fight_stays_broken_but_a_rehearsal_changes_no_sheet(duel):
    def everything():
        duel.campaign.refresh_from_db()
        return duel.snapshot(), duel.campaign.events.count(), duel.campaign.revision, duel.campaign.last_id

    before = everything()
    assert duel.run().tally["fates"][0]["loses_gear"] > 0
    assert everything() == before

    duel.start()
    duel.do(Attack(who=duel.foe, target=duel.hero), [4, 4])
    duel.answer("low", [1, 1, 1, 1])
    duel.do(EndFight(fight=duel.fight))
    duel.fight = duel.prepare()
    assert duel.run().tally["fates"][0]["loses_gear"] == 0
    duel.start()
    assert (duel[duel.hero].in_hand.broken, duel[duel.hero].weapon) == (True, None)


def test_the_button_rehearses_the_fight_as_it_stands_once(duel, launched):
    assert duel.url("rehearsal", duel.fight) in duel.page("fight")
    assert [duel.send().status_code, duel.send().status_code] == [302, 302]
    (run,) = Rehearsal.objects.all()
    assert (run.plan["fights"], run.title, launched) == (1000, "As it stands", [run.pk])
    assert "hx-trigger" in duel.page("rehearsal_progress")


def test_a_player_has_no_button(duel):
    duel.start()
    assert "rehears" not in duel.client(duel.player(duel.hero)).get(duel.url("table")).text.lower()


def test_line_ups_stand_side_by_side_until_the_campaign_changes(duel, launched):
    duel.run()
    duel.send(add=duel.foe, count=2, side="Foes", fights=100)
    rehearse(launched[-1])
    page = duel.page()
    assert page.index("As it stands") < page.index("With 2 × &lt;i&gt;Pirate")
    assert (page.count("Party win"), page.count("Points, against"), "out of date" in page) == (2, 2, False)
    assert "hx-trigger" not in duel.page("rehearsal_progress")
    duel.do(DealDamage(targets=[duel.hero], damage="1"))
    assert duel.page().count("out of date") == 2


def test_only_four_runs_are_kept_and_the_fight_as_it_stands_is_one(duel):
    first = duel.run()
    for copies in range(1, 6):
        duel.run(add=duel.foe, count=copies)
    assert (Rehearsal.objects.count(), Rehearsal.objects.earliest("pk")) == (4, first)


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"fights": 10**6}, "from 100 to 10,000"),
        ({"seed": "x"}, "from 0 to 1,000,000,000"),
        ({"add": 0}, "no longer open"),
        ({"drop": 1}, "no longer open"),
    ],
)
def test_a_bad_plan_is_refused_on_the_form(duel, data, error):
    response = duel.send(**data)
    assert (response.status_code, error in response.text, Rehearsal.objects.count()) == (422, True, 0)


def test_a_fight_with_one_side_or_that_has_ended_says_why_it_cannot_be_rehearsed(duel):
    assert "two sides" in duel.send(drop=duel.foe).text
    duel.start()
    queued = duel.request()
    duel.do(EndFight(fight=duel.fight))
    rehearse(queued)
    assert Rehearsal.objects.get().why_stopped == "That fight has ended."
    assert duel.send(seed=2).status_code == 422


def test_one_runs_at_a_time_across_campaigns_and_the_rest_wait_their_turn(duel, launched):
    other = Duel()
    first, second = duel.request(), other.request()
    assert (launched, "Waiting for another" in other.page()) == ([first], True)
    rehearse(first)
    other.page("rehearsal_progress")
    assert (launched, status(first)) == ([first, second], "done")
    with pytest.raises(IntegrityError):
        Rehearsal.objects.filter(pk=first).update(has_process=True)


def test_a_campaign_can_queue_only_a_few(duel):
    for seed in range(services.MOST_QUEUED):
        duel.request(seed=seed)
    with pytest.raises(Refused, match="under way"):
        duel.request(seed=99)


def test_a_cancelled_run_stops_at_its_next_report_and_keeps_its_figures(duel):
    id, ticks = duel.request(), count()

    def clock():
        if (now := next(ticks)) == 10:
            duel.client().post(duel.url("cancel_rehearsal", duel.fight, id))
        return now

    rehearse(id, clock)
    run = Rehearsal.objects.get()
    assert (run.why_stopped, run.has_process, run.tally["fights"]) == ("It was cancelled.", False, 5)
    duel.client().post(duel.url("forget_rehearsal", duel.fight, id))
    assert not Rehearsal.objects.exists()


def test_another_campaigns_referee_cannot_cancel_a_run(duel):
    id, other = duel.request(), Duel()
    other.client().post(other.url("cancel_rehearsal", duel.fight, id))
    assert status(id) == "running"


def test_a_run_stops_at_the_time_limit(duel):
    rehearse(duel.request(), count(step=50).__next__)
    run = Rehearsal.objects.get()
    assert (run.why_stopped, run.tally["fights"]) == ("A run stops after 120 seconds.", 2)


def test_a_process_that_has_gone_silent_does_not_block_the_next(duel, launched):
    dead = duel.request()
    Rehearsal.objects.update(heard_at=timezone.now() - services.SILENCE)
    alive = duel.request(seed=2)
    assert (launched, status(dead), "ended early" in duel.page()) == ([dead, alive], "stopped", True)

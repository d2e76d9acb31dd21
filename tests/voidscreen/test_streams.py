"""The stream's ASGI app, driven in this process."""

import asyncio
from queue import Queue
from threading import Thread

import pytest
from django.conf import settings
from django.db import connections
from django.test import Client

from campaigns.accounts.models import User
from campaigns.store.models import Campaign, Membership, SheetLink
from campaigns.store.signals import revised
from voidscreen.live import access, poller, stream

pytestmark = pytest.mark.django_db(transaction=True)


class Rig:
    """The app on an event loop of its own. `change` runs a query on its thread, as in-memory SQLite needs."""

    def __init__(self, loop):
        async def pages(scope, receive, send):
            await send({"body": b"passed on"})

        self.loop = loop
        self.poller = poller.RevisionPoller()
        self.app = stream.Streams(pages, self.poller)

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop)

    def change(self, query):
        self.run(self.poller.query(query)).result()

    def open(self, path, client=None):
        """Returns a function that waits for the next piece of the body, and one that hangs up."""
        sent, hung_up = Queue(), asyncio.Event()

        async def receive():
            await hung_up.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            if "body" in message:
                sent.put(message["body"])

        cookie = f"{settings.SESSION_COOKIE_NAME}={client.session.session_key}" if client else ""
        scope = {"method": "GET", "path": path, "headers": [(b"cookie", cookie.encode())]}
        served = self.run(self.app(scope, receive, send))

        def hang_up():
            self.loop.call_soon_threadsafe(hung_up.set)
            served.result(30)

        return lambda: sent.get(timeout=30), hang_up


@pytest.fixture
def rig():
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    rig = Rig(loop)
    yield rig

    async def finish():
        tasks = asyncio.all_tasks() - {asyncio.current_task()}
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await rig.poller.query(connections.close_all)

    rig.run(finish()).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def watched():
    return Campaign.objects.create(name="Watched", game="nomad", revision=7)


def member_of(campaign, name="Watcher"):
    client = Client()
    client.user = User.objects.create_user(name)
    Membership.objects.create(campaign=campaign, user=client.user, role="player")
    client.force_login(client.user)
    return client


def path_of(campaign):
    return f"/c/{campaign.pk}/stream/"


def test_a_commit_in_this_process_is_sent_without_waiting_for_a_poll(rig, watched, monkeypatch):
    monkeypatch.setattr(poller, "POLL_SECONDS", 3600)
    read, _ = rig.open(path_of(watched), member_of(watched))
    assert read().endswith(b"data: 7\n\n")

    for revision in (8, 9):
        rig.change(lambda revision=revision: Campaign.objects.update(revision=revision))
        revised.send(Campaign, campaign_id=watched.pk)
        assert read() == b"data: %d\n\n" % revision


def test_a_quiet_stream_has_a_heartbeat(rig, watched, monkeypatch):
    assert stream.PING_SECONDS <= 15
    monkeypatch.setattr(stream, "PING_SECONDS", 0.01)
    read, _ = rig.open(path_of(watched), member_of(watched))
    assert [read(), read(), read()][1:] == [b"event: ping\ndata: ping\n\n"] * 2


def test_a_watcher_who_hangs_up_is_forgotten(rig, watched):
    read, hang_up = rig.open(path_of(watched), member_of(watched))
    read()
    hang_up()
    assert not rig.poller.watchers


LOSSES = {
    "removed": lambda client: client.user.memberships.all().delete(),
    "signed out": lambda client: client.logout(),
    "deactivated": lambda client: User.objects.filter(pk=client.user.pk).update(is_active=False),
    "new password": lambda client: User.objects.filter(pk=client.user.pk).update(password="other"),
}


@pytest.mark.slow
@pytest.mark.parametrize("loss", LOSSES)
def test_losing_access_ends_that_stream_and_no_other(rig, watched, loss):
    leaver, stayer = member_of(watched, "Leaver"), member_of(watched, "Stayer")
    (ended, _), (kept, _) = rig.open(path_of(watched), leaver), rig.open(path_of(watched), stayer)
    ended(), kept()

    rig.change(lambda: LOSSES[loss](leaver))
    assert ended() == b"event: gone\ndata: gone\n\n"
    rig.change(lambda: Campaign.objects.update(revision=8))
    assert kept() == b"data: 8\n\n"


def test_only_a_member_whose_session_reaches_the_campaign_is_admitted(rig, watched):
    other = Campaign.objects.create(name="Other", game="nomad")
    outsider, confined, administrator = member_of(other), member_of(watched, "Confined"), Client()
    Membership.objects.create(campaign=other, user=confined.user, role="player")
    session = confined.session
    session["only_campaign"] = other.pk
    session.save()
    administrator.force_login(User.objects.create_superuser("Keeper"))

    for client in (Client(), outsider, confined, administrator):
        assert rig.open(path_of(watched), client)[0]() == b"passed on"
        assert client.get(path_of(watched)).status_code == 404
    assert rig.open(path_of(other), confined)[0]().endswith(b"data: 0\n\n")


def test_a_sheet_link_streams_to_anyone_until_it_is_deleted(rig, watched):
    watched.records.create(number=1, family="character", shelf="pc", data={})
    path = f"/s/{SheetLink.objects.create(campaign=watched, character=1).token}/stream/"
    read, _ = rig.open(path)
    assert read().endswith(b"data: 7\n\n")
    rig.change(lambda: Campaign.objects.update(revision=8))
    assert read() == b"data: 8\n\n"

    rig.change(SheetLink.objects.all().delete)
    assert read().startswith(b"event: gone")
    assert rig.open(path)[0]() == b"passed on"


def test_without_the_real_server_a_stream_gives_the_revision_once(watched):
    response = member_of(watched).get(path_of(watched))
    assert (response["Content-Type"], response.text) == ("text/event-stream", "retry: 1000\ndata: 7\n\n")


def test_checking_many_watchers_takes_no_more_queries_than_one(django_assert_num_queries):
    tickets = []
    for number in range(12):
        campaign = Campaign.objects.create(name="One of many", game="nomad")
        key = member_of(campaign, f"Watcher {number}").session.session_key
        tickets.append(access.admit_cookie(f"{settings.SESSION_COOKIE_NAME}={key}", campaign.pk))

    with django_assert_num_queries(1):
        assert len(access.revisions({ticket.campaign_id for ticket in tickets})) == 12
    with django_assert_num_queries(2):
        assert access.still_good(tickets) == set(tickets)

"""The shared screen and its link."""

import pytest
from django.test import Client

from campaigns.characters.rules.rolls import WriteNote
from campaigns.features.sharing.selectors import screen_link_of
from campaigns.features.sharing.services import share_screen
from tests.access.crawler import ways_out
from tests.duel import duellists
from tests.evening import form, page
from tests.hazards.helpers import flare
from voidscreen.live import access
from voidscreen.logs import SECRET_PATH


def test_a_referee_makes_the_link_and_a_screen_follows_play_with_no_sign_in(nomad):
    assert "Make a link" in page(nomad, "tv")
    assert [nomad.post("share_screen").status_code for _ in range(2)] == [204, 204]
    link = screen_link_of(nomad.campaign)
    url = link.get_absolute_url()
    assert url in page(nomad, "tv")
    assert link.token not in SECRET_PATH.sub(r"\1***", url)

    duellists(nomad)
    shown = Client().get(url)
    assert ("Round 1" in shown.text, "Rook" in shown.text) == (True, True)
    assert (shown["X-Robots-Tag"], shown["Cache-Control"]) == ("noindex, nofollow", "no-store")
    assert Client().get(f"/s/{link.token}/stream/").text.endswith(f"data: {nomad.campaign.revision}\n\n")


def test_a_revoked_screen_stops_and_offers_no_way_into_the_account_that_is_signed_in(nomad):
    link = share_screen(nomad.campaign)
    ticket = access.admit_reader(link.token)
    assert access.still_good([ticket]) == {ticket}

    nomad.post("revoke_screen_link")
    nomad.post("share_screen")

    stopped = nomad.client().get(link.get_absolute_url())
    assert (stopped.status_code, ways_out(stopped.text)) == (404, [])
    assert (access.still_good([ticket]), access.admit_reader(link.token)) == (set(), None)


def test_a_screens_link_opens_no_sheet_and_a_sheets_link_no_screen(nomad):
    sheet = nomad.campaign.sheet_links.create(character=nomad.add("Vega"))
    urls = (f"/s/{share_screen(nomad.campaign).token}/", f"/s/{sheet.token}/tv/")
    assert [Client().get(url).status_code for url in urls] == [404, 404]


def test_a_notice_that_waits_for_the_referee_is_not_shown_on_the_screen(nomad):
    url, client = share_screen(nomad.campaign).get_absolute_url(), nomad.client()
    client.post(nomad.url("act", "revoke_invitation"), {"key": "one-time-key", "invitation": 1})
    assert "is revoked" not in client.get(url).text
    assert "is revoked" in client.get(nomad.url("campaign")).text


def test_a_player_gets_the_screen_itself_and_never_its_link(nomad):
    token = share_screen(nomad.campaign).token
    nomad.do(WriteNote(text="We dock."))
    shown = page(nomad, "tv", by=nomad.player())
    assert ("We dock." in shown, token in shown, ways_out(shown)) == (True, False, [])


def test_a_flares_countdown_is_no_link_on_the_screen(savage):
    savage.add("Vega")
    flare(savage)
    shown = Client().get(share_screen(savage.campaign).get_absolute_url()).text
    assert ("Solar flare" in shown, ways_out(shown)) == (True, [])


@pytest.mark.parametrize("ticked", [True, False])
def test_removing_a_player_revokes_the_screens_link_unless_the_referee_says_not_to(nomad, ticked):
    share_screen(nomad.campaign)
    dialog = form(nomad, "remove_member", member=nomad.player().member.pk)
    assert dialog.send(**({} if ticked else {"revoke_screen": ""})).status_code == 204
    assert (screen_link_of(nomad.campaign) is None) == ticked

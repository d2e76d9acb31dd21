import re

import pytest

from campaigns.accounts.models import Tally

pytestmark = pytest.mark.django_db


def figures(response):
    return re.findall(r"<b>(.*?)</b>", response.text)


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("/odds/parry/?combat=2&attack=9", ["0.0%", "58.3%", "80.6%"]),
        ("/odds/parry/", ["0.0%", "58.3%", "80.6%"]),
        ("/odds/parry/?combat=3&attack=9&modifier=−1", ["0.0%", "58.3%", "80.6%"]),
        ("/odds/parry/?combat=20&attack=1&modifier=20", ["83.3%", "97.2%", "99.5%"]),
        ("/odds/trait/?die=8&wild=1&target=8", ["24.7%", "10.4%", "2.9%", "75.3%", "2.1%"]),
        ("/odds/trait/?die=4&wild=0&modifier=-2", ["18.8%", "4.7%", "1.2%", "81.3%"]),
        ("/odds/trait/?die=12&target=40&modifier=-20", ["0.0%", "0.0%", "0.0%", "100.0%", "1.4%"]),
    ],
)
def test_anyone_can_read_the_odds_from_an_address(client, address, shown):
    response = client.get(address)
    assert figures(response) == shown
    assert response.text.count('<line class="asked"') == 1


@pytest.mark.parametrize(
    ("address", "error"),
    [
        ("/odds/parry/?combat=21", "from 0 to 20"),
        ("/odds/parry/?attack=" + "9" * 5000, "from 1 to 40"),
        ("/odds/parry/?attack=<b>9</b>", "from 1 to 40"),
        ("/odds/trait/?die=7", "4, 6, 8, 10 or 12"),
        ("/odds/trait/?wild=yes", "1 for a Wild Card"),
        ("/odds/trait/?target=1e9", "from 1 to 40"),
        ("/odds/trait/?modifier=nan", "from -20 to 20"),
    ],
    ids=range(7),
)
def test_a_bad_input_is_named_beside_its_field(client, address, error):
    response = client.get(address)
    assert (response.status_code, error in response.text, figures(response)) == (400, True, [])


def test_the_odds_pages_are_rate_limited(client):
    assert client.get("/odds/parry/").status_code == 200
    Tally.objects.update(count=240)
    assert client.get("/odds/trait/").status_code == 429


def test_a_campaigns_menu_leads_to_its_own_games_odds(nomad, savage):
    pages = [table.client().get(table.url("odds")).url for table in (nomad, savage)]
    assert pages == ["/odds/parry/", "/odds/trait/"]

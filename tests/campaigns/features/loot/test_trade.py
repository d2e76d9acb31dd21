"""A button that names a sum takes that sum."""

import re

import pytest

from campaigns.equipment.selectors import table_of
from campaigns.features.loot.rules.moves import STASH, Hand
from tests.campaigns.equipment.test_pages import own
from tests.evening import item
from tests.forms import opened


def totals(response):
    return re.findall(r'data-total="\d*">([^<]*)', response.text)


@pytest.fixture
def vega(nomad):
    own(nomad, "Müller lamp", cost="10.10", offered=True)
    return nomad.add("Vega", money=100.0)


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ({}, "for 10.10"),
        ({"quantity": "5"}, "for 50.50"),
        ({"quantity": "500", "price": "3"}, "for 1,500"),
        ({"quantity": ""}, "for 10.10 each"),
        ({"quantity": "-1", "price": "lots"}, "for 10.10 each"),
    ],
)
def test_the_button_names_the_total(nomad, vega, typed, total):
    assert totals(nomad.client().get(nomad.url("wares", vega), {"words": "MULLER", **typed})) == [total]


def test_a_changed_price_is_asked_again_and_then_paid(nomad, vega):
    form = opened(nomad.client(nomad.player(vega)), nomad.url("act", "buy"), who=vega, words="müller")
    table_of(nomad.campaign).update(cost=12)
    asked = form.send(ware="Müller lamp", quantity="5")
    assert ("now costs 12 each" in asked.text, totals(asked), nomad[vega].money) == (True, ["for 60"], 100)
    form.send(ware="Müller lamp")
    assert nomad[vega].money == 40


def test_a_price_that_the_referee_typed_is_not_asked_again(nomad, vega):
    form = opened(nomad.client(), nomad.url("act", "buy"), who=vega, words="muller")
    table_of(nomad.campaign).update(cost=12)
    form.send(ware="Müller lamp", price="1")
    assert nomad[vega].money == 99


def test_a_forged_quote_sets_no_price(nomad, vega):
    forged = {"ware": "Müller lamp", "quote:Müller lamp": "1", "quantity": "1"}
    assert nomad.post("buy", nomad.player(vega), who=vega, **forged).status_code == 422
    assert (nomad[vega].money, nomad[vega].items) == (100, {})


def test_selling_names_the_total_for_the_whole_stack(nomad, vega):
    nomad.post("add_item", who=vega, name="muller", quantity=3)
    ids = {"who": vega, "item": item(nomad, vega, "Müller lamp")}
    assert totals(nomad.client().get(nomad.url("act", "sell"), ids)) == ["for 15.15"]
    opened(nomad.client(), nomad.url("act", "sell"), **ids).send()
    assert nomad[vega].money == 115.15


def test_going_ahead_after_a_question_buys_what_was_chosen(nomad, vega):
    for name in ("One", "Two", "Three"):
        nomad.add(name)
    for _ in range(3):
        nomad.undo()
    form = opened(nomad.client(), nomad.url("act", "buy"), who=vega, words="muller")
    assert "Go ahead" in form.send(ware="Müller lamp").text
    form.send(confirmed="1")
    assert nomad[vega].money == 89.9


def test_a_player_whose_reply_was_lost_is_told_once_and_can_then_buy_more(nomad, vega):
    form = opened(nomad.client(nomad.player(vega)), nomad.url("act", "buy"), who=vega, words="muller")
    form.send(ware="Müller lamp")
    assert "first try did go through" in form.send(ware="Müller lamp", quantity="2").text
    assert nomad[vega].money == 89.9
    assert form.send(ware="Müller lamp").status_code == 204
    assert nomad[vega].money == 69.7


def test_an_accent_does_not_put_a_ware_at_the_end_of_a_list(nomad, vega):
    names = ["Edge whistle", "Épée whistle", "Fog whistle"]
    for name in names:
        own(nomad, name, cost="1", offered=True)
        nomad.post("buy", who=vega, ware=name, quantity=1)
        nomad.do(Hand(source=vega, to=STASH, item=item(nomad, vega, name)))
    for page in ("wares", vega), ("equipment",), ("campaign",):
        text = nomad.client().get(nomad.url(*page), {"words": "whistle"}).text
        assert sorted(names, key=text.index) == names, page

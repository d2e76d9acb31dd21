import json

import pytest

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.rolls import DealDamage
from campaigns.engine.starter_abilities import add
from campaigns.store.log import events_of
from tests.access.crawler import Page
from tests.campaigns.abilities.rows import own_row
from tests.combat.savage.brawl import Brawl
from tests.forms import HTMX, opened

SKILLS = {"Notice": "d6", "Healing": "d6", "Stealth": "d6"}


@pytest.fixture
def table(db):
    table = Brawl(real_dice=False)
    for name, what in [("Owl", "notice"), ("Ox", "vigor"), ("Fox", "stealth"), ("Nurse", "healing")]:
        own_row(table, name, add(3, what, tick="at night"))
    own_row(table, "Lead", add(3, "radiation", tick="at night"))
    edges = ["Owl", "Ox", "Fox", "Nurse", "Lead"]
    table.ana = table.hero(skills=SKILLS, edges=edges, wounds=1)
    table.bo = table.npc(skills=SKILLS, edges=edges, wild_card=True, wounds=1)
    return table


def shown(table, slug, viewer=None, **given):
    """The ticks that the form shows as it opens: each one's value, by its label up to the comma."""
    response = table.client(viewer).get(table.url("act", slug), given, headers=HTMX)
    labels = dict(response.context["form"].fields["ticks"].choices)
    boxes = [box for _, box in Page(response.text).elements if box.get("name") == "ticks"]
    return {labels[int(box["value"])].split(",")[0]: box["value"] for box in boxes if "disabled" not in box}


def named_in_the_sums(table):
    events = events_of(table.campaign.entries.latest("number"))
    return [(m.label, m.of) for e in events for roll in e.rolls for m in roll.request.modifiers if m.of]


@pytest.mark.parametrize(
    ("slug", "given", "typed", "offered"),
    [
        ("roll_trait", {"trait": "Notice"}, {}, ["Owl"]),
        ("roll_trait", {"trait": "Stealth"}, {}, ["Fox"]),
        ("call_for_roll", {}, {}, ["Ana: Owl"]),
        ("treat", {}, {"confirmed": 1}, ["Nurse"]),
        ("natural_healing", {}, {"confirmed": 1}, ["Ana: Ox"]),
        ("fear_check", {}, {}, []),
        ("give_dose", {}, {"points": 1}, ["Ana: Ox", "Ana: Lead"]),
    ],
)
def test_a_form_shows_only_the_ticks_that_touch_its_roll_and_they_count(table, slug, given, typed, offered):
    given = given if slug in ("call_for_roll", "fear_check") else given | {"who": table.ana}
    ticks = shown(table, slug, **given)
    assert list(ticks) == offered
    form = opened(table.client(), table.url("act", slug), **given)
    assert form.send(ticks=list(ticks.values()), **typed).status_code == 204
    assert named_in_the_sums(table) == [(label.split()[-1], table.ana) for label in offered]


def every_tick(table, slug, **given):
    form = table.form(slug, **given)
    return {box.label.split(",")[0]: box for box in form.boxes.boxes}


def test_an_opposed_roll_has_the_ticks_of_both_sides(table):
    boxes = every_tick(table, "roll_opposed", who=table.ana)
    assert boxes["Ana: Fox"].needs == {"trait": ["stealth"]}
    assert boxes["Bo: Owl"].needs == {"resisted_by trait": ["notice"], "target": [str(table.bo)]}
    ticks = [boxes["Ana: Fox"].id, boxes["Bo: Owl"].id]
    table.post(
        "roll_opposed", who=table.ana, trait="stealth", target=table.bo, resisted_by="Notice", ticks=ticks
    )
    assert named_in_the_sums(table) == [("Fox", table.ana), ("Owl", table.bo)]


def test_a_search_has_the_searchers_ticks_and_those_of_whoever_hides_things(table):
    assert list(shown(table, "search")) == ["Bo: Owl"]
    boxes = every_tick(table, "search")
    ticks = [boxes["Bo: Owl"].id, boxes["Ana: Fox"].id]
    opened(table.client(), table.url("act", "search")).send(hiding=table.ana, ticks=ticks)
    assert named_in_the_sums(table) == [("Fox", table.ana), ("Owl", table.bo)]


def test_a_soak_says_that_a_tick_may_apply_and_counts_it(table):
    player = table.player(table.ana, real_dice=False)
    table.do(DealDamage(targets=[table.ana], damage="9"))
    assert "With what may apply" in table.page("sheet", table.ana, viewer=player)
    ticks = shown(table, "answer_with", player, prompt=table.prompt.id)
    assert list(ticks) == ["Ox"]
    table.post("answer_with", player, prompt=table.prompt.id, choice="yes", ticks=ticks["Ox"])
    assert named_in_the_sums(table) == [("Ox", table.ana)]


def test_a_sheet_keeps_every_roll_at_one_tap_and_adds_a_button_only_where_a_tick_applies(table):
    elements = [given for _, given in Page(table.page("sheet", table.ana)).elements]
    quick = [json.loads(e["hx-vals"])["trait"] for e in elements if e.get("class") == "trait"]
    ticked = [e["hx-get"].split("trait=")[-1] for e in elements if e.get("class") == "trait with-ticks"]
    assert (len(quick), ticked) == (8, ["Vigor", "Healing", "Notice", "Stealth"])


def test_whoever_is_held_says_whether_a_plain_roll_is_an_action(table):
    table.do(AddEffect(targets=[table.ana], name="Held"))
    (tick,) = shown(table, "roll_trait", who=table.ana, trait="Smarts").values()
    for ticks, bonus in [([], -1), ([tick], -5)]:
        table.post("roll_trait", who=table.ana, trait="Smarts", ticks=ticks)
        (event,) = events_of(table.campaign.entries.latest("number"))
        assert event.rolls[0].request.bonus == bonus


def test_the_fear_form_starts_on_the_worst_creature_in_sight_and_tells_players_only_the_figure(table):
    ghoul = table.npc("Ghoul", special_abilities=["Fear (−2)"])
    lich = table.npc("Lich", special_abilities=["Fear -4"], hidden=True)
    player = table.player(table.ana, real_dice=False)
    table.begin({table.ana: "AS", ghoul: "3C", lich: "2C"})
    assert [table.form("fear_check", **given).initial["modifier"] for given in ({}, {"who": lich})] == [
        -2,
        -4,
    ]
    assert opened(table.client(), table.url("act", "fear_check"), who=lich).send().status_code == 204
    page = table.page("table", viewer=player)
    assert "a Fear check at −4" in page
    assert "4 Modifier" in page
    assert "Lich" not in page

"""Markup typed into anything stays text, on every page and in every download."""

import json
import sys
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client
from markdown_it import MarkdownIt

from campaigns.accounts.models import User
from campaigns.engine.games import GAMES
from tests.access.crawler import HTMX, Page, crawl, read, route_urls
from tests.access.moments import MOMENTS
from tests.access.world import World, load_subjects

load_subjects()

# Breaks out of either kind of quotes, opens an element, and is an image in Markdown.
MARKUP = "\"' xss=1><xss>![xss](/xss)\\"


@pytest.fixture(params=GAMES)
def world(request, db, monkeypatch):
    """Wherever a secret's marker would be planted, it has markup instead."""
    for name, module in list(sys.modules.items()):
        if name.startswith("tests.access.") and hasattr(module, "SECRET"):
            monkeypatch.setattr(module, "SECRET", MARKUP)
    monkeypatch.setattr("combat.rehearsal.services.launch", lambda id: None)  # It would start a process.
    world = World(request.param)
    for user in User.objects.all():
        User.objects.filter(pk=user.pk).update(username=f"{MARKUP}{user.pk}")
    return world


def faults(fetched):
    page = fetched.page
    if fetched.kind == "text/markdown":
        page = Page(
            MarkdownIt("commonmark").enable("table").render(fetched.text)
        )  # As a careless reader would.
    for tag, attributes in page.elements:
        if tag == "xss" or "xss" in attributes or attributes.get("src") == "/xss":
            yield f"<{tag}> {attributes}"
        if "hx-vals" in attributes:
            try:
                json.loads(attributes["hx-vals"])
            except ValueError:
                yield f"hx-vals {attributes['hx-vals']}"
    if fetched.kind == "text/html" and "<xss>" in fetched.text:
        yield fetched.around("<xss>")
    if fetched.kind != "text/html" and fetched.headers.get("X-Content-Type-Options") != "nosniff":
        yield "A browser may take it for a page."
    if fetched.status >= 500:
        yield "It fails."


def one_of_each():
    """Follow each address once, whatever its query, so that one crawl opens each dialog once."""
    paths = set()

    def follow(url):
        new = urlsplit(url).path not in paths
        paths.add(urlsplit(url).path)
        return new or "?" not in url or "/table/?chosen=" in url  # Each fighter has actions of his own.

    return follow


def type_everywhere(client, url, form):
    """Send a form with markup in each text box that will take it. Yields each response."""
    values = form.values | dict.fromkeys(form.texts, MARKUP) | {"confirmed": "1"}
    first_choices = {name: value for name, value in reversed(form.choices) if value != "on"}
    for _ in range(2):
        fetched = read(url, client.post(url, values, headers=HTMX))
        yield fetched
        if fetched.status != 422 or not fetched.page.forms:
            return
        values = first_choices | values
        values |= {
            name: form.values.get(name, "") for name in fetched.page.forms[0].invalid if name in form.texts
        }


@pytest.mark.slow
def test_markup_typed_into_every_form_stays_text_on_pages_and_in_downloads(world):
    referee, responses, accepted = world.visitor("referee"), [], set()
    MOMENTS["the_players_turn"](world)
    first_look = list(crawl(referee, route_urls(world), follow=one_of_each(), search=MARKUP))
    forms = {urlsplit(urljoin(f.url, form.action)).path: form for f in first_look for form in f.page.forms}
    for url, form in forms.items():
        if form.texts and form.method == "post" and url.startswith(world.url("campaign")):
            responses += type_everywhere(referee, url, form)
            if responses[-1].status < 400:
                accepted.add(url.split("/")[-2])
            for prompt in world.state.world.prompts:
                responses += crawl(referee, [world.url("table")], follow=world.url("table").__eq__)
                world.post("cancel_prompt", prompt=prompt.id)
    wanted = {"rename_campaign", "new_character", "notes", "referee_notes", "write_note", "write_entry"}
    assert accepted >= wanted | {
        "edit_sheet",
        "quick_npc",
        "place_fighter",
        "roll_dice",
        "add_effect",
        "attack",
    }

    responses += first_look
    for client in (referee, world.visitor("player"), Client()):
        responses += crawl(client, route_urls(world), follow=one_of_each(), search=MARKUP)
    assert {fault: fetched.url for fetched in responses for fault in faults(fetched)} == {}
    showing = {fetched.kind for fetched in responses if "xss" in fetched.text}
    assert showing >= {"text/html", "text/markdown", "text/plain", "application/json"}


@pytest.mark.parametrize("moment", ["a_hidden_npc_waits_for_real_dice", "the_player_is_hit_and_prompted"])
def test_markup_stays_text_in_prompts_and_rolls_that_wait(world, moment):
    MOMENTS[moment](world)
    fetched = read("", world.visitor("referee").get(world.url("table")))
    assert 'class="waiting"' in fetched.text
    assert list(faults(fetched)) == []


def test_markup_in_a_name_stays_text_in_the_admin(world):
    client = world.visitor("administrator")
    pages = [read(url, client.get(url)) for url in route_urls(world) if url.startswith("/admin/")]
    assert any("xss" in page.text for page in pages)
    assert [fault for page in pages for fault in faults(page)] == []

"""A player changes the ids and fields of their own forms. It must get them nothing, and tell them nothing."""

import re

import pytest
from django.db import transaction

from campaigns.characters.rules.building.rights import PLAYERS_EDIT
from campaigns.engine.games import GAMES
from campaigns.features.settings.rules import ChangeSettings
from campaigns.store.real_dice import wanted
from campaigns.web.fields import Id, Pick, Picks
from tests.access.crawler import HTMX, read
from tests.access.moments import MOMENTS
from tests.access.world import SECRET, World, load_subjects
from tests.registries import actions_of

pytestmark = pytest.mark.slow

load_subjects()

NOTHING = 987_654  # The id of nothing at all.
OWNERS = ("who", "subject")


@pytest.fixture(params=GAMES)
def world(request, db):
    world = World(request.param)
    world.do(ChangeSettings(values={PLAYERS_EDIT.key: True}))
    return world


def everything(world):
    campaign = world.campaign
    tables = (campaign.notes, campaign.journal, campaign.seats, campaign.sheet_links, campaign.drafts)
    return campaign.entries.count(), [list(table.order_by("pk").values()) for table in tables]


def attempt(world, client, slug, values, method="post"):
    """The response, and whether anything changed. It is then taken back."""
    url, before = world.url("act", slug), everything(world)
    with transaction.atomic():
        fetched = read(url, getattr(client, method)(url, values, headers=HTMX))
        changed = everything(world) != before
        transaction.set_rollback(True)
    assert fetched.status < 500
    assert not fetched.around(SECRET), (slug, values)
    return fetched, changed


def gist(fetched, id):
    """A response, less the id that it repeats and its one-time keys."""
    text = re.sub(r'name="(key|csrfmiddlewaretoken)" value="[^"]*"', "", fetched.text)
    return fetched.status, re.sub(rf'value="{id}"', "", text)


def own_forms(world, client):
    """Each player's action, with its fields that take an id, and values that the player might send."""
    hero = world[world.hero]
    own = {"who": hero.id, "subject": hero.id, "item": min(hero.items), "entry": world.own_entry}
    own |= {"turn": world.state.fight.turn_key, "encounter": world.fight}
    for action in (action for action in actions_of(world.game) if action.players):
        shown = attempt(world, client, action.slug, own, "get")[0].page.forms
        values = {"key": "one-time-key"} | (shown[0].values if shown else own)
        values |= {name: "Words" for name in (shown[0].texts if shown else ()) if values[name] == [""]}
        values |= {name: own[name] for name in own if values.get(name) == [""]}
        fields = action.base_fields.items()
        yield action.slug, [n for n, f in fields if isinstance(f, Id | Pick | Picks)], values | {"form": "1"}


def test_a_player_cannot_act_for_anyone_elses_character(world):
    MOMENTS["the_players_turn"](world)
    client, tried = world.visitor("player"), set()
    for slug, ids, values in own_forms(world, client):
        for name in set(ids).intersection(OWNERS):
            tried.add(slug)
            for other in (world.friend, world.foe, world.lurker, world.library_npc):
                for method in ("get", "post"):
                    fetched, changed = attempt(world, client, slug, values | {name: other}, method)
                    assert (fetched.status, changed) == (404, False), (slug, other, method)
    assert tried >= {"attack", "notes", "add_item", "edit_sheet", "share_sheet", "roll_trait"}


def test_a_secrets_id_is_answered_exactly_as_the_id_of_nothing(world):
    MOMENTS["the_players_turn"](world)
    client, told = world.visitor("player"), []
    secrets = (world.lurker, world.library_npc, world.prepared, min(world[world.lurker].items))
    for slug, ids, values in own_forms(world, client):
        for name in set(ids) - {"turn", "concealment", "advance"}:  # Those are plain numbers.
            ids_to_try = (world.secret_entry, world.deleted_entry) if "_entry" in slug else secrets
            for method, more in (("post", {}), ("get", {"preview": ""})):
                blank, blank_changed = attempt(world, client, slug, values | more | {name: NOTHING}, method)
                for id in ids_to_try:
                    fetched, changed = attempt(world, client, slug, values | more | {name: id}, method)
                    if (gist(fetched, id), changed) != (gist(blank, NOTHING), blank_changed):
                        told.append(
                            (slug, name, method, id, fetched.status, blank.status, fetched.text[:200])
                        )
    assert told == []


def test_the_players_own_forms_work_so_the_refusals_above_mean_something(world):
    MOMENTS["the_players_turn"](world)
    client = world.visitor("player")
    sent = {slug: attempt(world, client, slug, values)[1] for slug, _, values in own_forms(world, client)}
    assert all(
        sent[slug] for slug in ("attack", "notes", "drop_item", "roll_dice", "next_turn", "delete_entry")
    )


def test_a_referees_field_gets_a_player_nothing(world):
    MOMENTS["the_players_turn"](world)
    client = world.visitor("player")
    values = {slug: values for slug, _, values in own_forms(world, client)}
    for slug, forged in [
        ("roll_dice", {"secret": "on"}),
        ("roll_trait", {"secret": "on"}),
        ("write_entry", {"secret": "on"}),
        ("edit_entry", {"secret": "on"}),
        ("new_character", {"role": "npc"}),
        ("new_character", {"role": "library"}),
        ("move_item", {"place": "confiscated"}),
        ("add_item", {"place": "confiscated", "one_off": "on"}),
    ]:
        fetched, changed = attempt(world, client, slug, values[slug] | forged)
        assert (fetched.status in (403, 422), changed) == (True, False), (slug, forged)


def test_fields_that_a_players_form_lacks_are_not_read(world):
    client, top = world.visitor("player"), world.campaign.entries.latest("number")
    values = {slug: values for slug, _, values in own_forms(world, client)}
    forged = {"role": "npc", "hidden": "on", "amends": top.number, "name": "Vega Prime"}
    for n, slug in enumerate(("edit_sheet", "roll_trait")):
        sent = values[slug] | forged | {"key": f"one-time-key-{n}"}
        sent |= {name: "" for name, value in sent.items() if value == "Words"}
        assert client.post(world.url("act", slug), sent, headers=HTMX).status_code == 204
    hero = world[world.hero]
    assert (hero.name, hero.role, hero.hidden) == ("Vega Prime", "pc", False)
    assert world.campaign.entries.get(pk=top.pk).standing == "done"


def test_a_player_cannot_answer_anothers_prompt(world):
    MOMENTS["the_player_is_hit_and_prompted"](world)
    friend = world.client(world.friend_player)
    page = world.visitor("player").get(world.url("table")).text
    choice = re.search(r'"choice": "([^"]+)"', page)[1]
    values = {"key": "one-time-key", "prompt": world.prompt.id, "choice": choice}
    fetched, changed = attempt(world, friend, "answer", values)
    assert (fetched.status, changed) == (403, False)
    assert attempt(world, world.visitor("player"), "answer", values)[1]


@pytest.mark.parametrize("slug", ["type_roll", "app_rolls"])
def test_a_player_cannot_make_a_hidden_npcs_roll(world, slug):
    MOMENTS["a_hidden_npc_waits_for_real_dice"](world)
    draft = world.campaign.drafts.get()
    request = wanted(draft)[0]
    values = {
        "key": "one-time-key",
        "draft": draft.key,
        "name": request.name,
        "faces": "1 " * len(request.pool.sides),
    }
    fetched, changed = attempt(world, world.visitor("player"), slug, values)
    assert (fetched.status in (403, 422), changed) == (True, False)
    before = everything(world)
    world.post(slug, **values)
    assert everything(world) != before

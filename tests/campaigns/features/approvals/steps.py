"""What a player and a referee do about a sheet, through the pages where that matters."""

import json
from html import unescape

from campaigns.characters.rules.building.acceptance import AcceptSheet, build_digest
from campaigns.characters.rules.proposals.commands import Propose
from campaigns.characters.rules.proposals.records import proposal_for
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.records import encode
from campaigns.store.viewer import Viewer
from tests.access.crawler import Page


def made_by_a_player(table, name="Vega", **values):
    """Returns the hero, and his player."""
    player = table.player(real_dice=False)
    hero = table.do(CreateCharacter(values={"name": name, **values}), by=player).added[0].id
    return hero, Viewer.of(player.member)


def accept(table, hero):
    return table.do(AcceptSheet(who=hero, shown=build_digest(table.state, table[hero])))


def propose(table, player, hero, reason="", **values):
    now = encode(table[hero])
    seen = {name: now.get(name) for name in values}
    return table.do(Propose(who=hero, values=values, seen=seen, reason=reason), by=player).added[0].id


def proposal(table, hero):
    return proposal_for(table.state, table[hero])


def html(table, route, *arguments, by=None):
    response = table.client(by).get(table.url(route, *arguments))
    assert response.status_code == 200
    return response.text


def text(table, route, *arguments, by=None):
    return unescape(html(table, route, *arguments, by=by))


def buttons(page, slug):
    """What each of the page's one-tap buttons for this action would send."""
    sending = [given for _, given in Page(page).elements if given.get("hx-post", "").endswith(f"/{slug}/")]
    return [json.loads(given["hx-vals"]) for given in sending]


def tap(table, page, slug, by=None):
    (values,) = buttons(page, slug)
    return table.post(slug, by, **values)

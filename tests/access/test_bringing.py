"""No crawl reaches the preview of an export, since that takes a file."""

import pytest

from tests.access.crawler import read
from tests.access.test_bad_input import GARBAGE
from tests.access.test_markup import MARKUP, faults
from tests.access.world import SECRET, World, load_subjects
from tests.campaigns.games.savage.savaged_us.exports import form_on, names, upload, zoe

load_subjects()


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_players_preview_has_no_secret_and_an_exports_markup_stays_text(db, game):
    world, things = World(game), names(MARKUP)
    player = world.player()
    export = zoe(name=MARKUP, race=MARKUP, background=MARKUP, wealthFormatted=MARKUP, vehicles=things)
    export |= {"edges": things, "hindrances": things, "weapons": [{"name": MARKUP, "damage": MARKUP}]}
    export["skills"].append({"name": MARKUP, "dieValue": 6, "mod": 1})
    preview = upload(world, export, player)
    sheet = world.client(player).get(form_on(world, preview, player).send()["HX-Redirect"])
    for page in (preview, sheet):
        assert ("xss" in page.text, SECRET in page.text) == (True, False)
        assert list(faults(read("", page))) == []


@pytest.mark.parametrize("garbage", [*GARBAGE, "[" * 5000, '{"attributes": 1}'])
def test_garbage_in_the_previews_hidden_export_is_refused(swade, garbage):
    before = swade.snapshot()
    assert form_on(swade, upload(swade, zoe())).send(export=garbage).status_code == 422
    assert swade.snapshot() == before

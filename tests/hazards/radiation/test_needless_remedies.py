"""A pill or RadCake for someone who has no points."""

import pytest

from campaigns.features.settings.rules import ChangeSettings
from tests.hazards.helpers import field, irradiate, points

REMEDIES = pytest.mark.parametrize(
    ("slug", "gear"), [("take_pill", "Purge pill"), ("use_radcake", "RadCake")]
)


def use(table, slug, who, by=None, **more):
    return table.post(slug, by, who=who, item=next(iter(table[who].items)), **more)


@REMEDIES
def test_a_remedy_at_no_points_asks_first_and_is_kept_until_he_agrees(savage, slug, gear):
    ana = savage.add("Ana", [gear])
    player = savage.player(ana, real_dice=False)
    for by in (None, player):
        assert "Ana has no radiation points." in use(savage, slug, ana, by).text
    assert savage[ana].items
    assert use(savage, slug, ana, player, confirmed="1").status_code == 204
    assert not savage[ana].items


@REMEDIES
def test_with_any_points_it_asks_nothing(savage, slug, gear):
    ana = savage.add("Ana", [gear])
    irradiate(savage, ana, 1)
    assert use(savage, slug, ana, savage.player(ana, real_dice=False)).status_code == 204


@REMEDIES
@pytest.mark.parametrize("secret", ["setting", "field"])
def test_a_player_whose_points_are_secret_is_not_asked(savage, slug, gear, secret):
    ana = savage.add("Ana", [gear], wild_card=False)
    if secret == "setting":
        savage.do(ChangeSettings(values={"hide_radiation_points": True}))
    else:
        field(savage, 1, [ana], [5], known="presence")
    assert points(savage, ana) == 0
    assert "has no radiation points" in use(savage, slug, ana).text
    assert use(savage, slug, ana, savage.player(ana, real_dice=False)).status_code == 204

"""What the sheet and the list of characters say of who someone is."""

import html
import re

import pytest
from django.utils.html import strip_tags

from campaigns.characters.rules.effects import AddEffect
from tests.hazards.helpers import irradiate


def words(markup):
    return " ".join(html.unescape(strip_tags(markup)).split())


def profiles(table, viewer=None, shelf="pc"):
    page = table.client(viewer).get(table.url("characters"), {"shelf": shelf}).text
    return [words(each) for each in re.findall(r"<article.*?</article>", page, re.DOTALL)]


def sheet(table, who, viewer=None):
    return table.client(viewer).get(table.url("sheet", who)).text


def test_the_party_sees_who_each_hero_is_and_only_his_player_the_rest(savage):
    values = {"wild_card": True, "race": "Belter", "experience": 20, "wounds": 1}
    ana = savage.add("Ana", description="A Company spy.", **values)
    own, other = savage.player(ana), savage.player(savage.add("Bo", edges=["Rich"]))
    hers, his = profiles(savage, other)
    assert hers.startswith("Ana hurt Seasoned · Belter · Wild Card played by player Parry 2")
    assert "Rich" in his
    hers, his = profiles(savage, own)
    assert "A Company spy." in hers
    assert "Rich" not in his


def test_a_dark_monk_is_only_a_monk_to_the_party(nomad):
    oriel = nomad.add("Oriel", archetype="Space Monk", dark=True)
    assert profiles(nomad, nomad.player())[0].startswith("Oriel Space Monk no player yet Stamina")
    assert "Dark Space Monk" in sheet(nomad, oriel)


@pytest.mark.parametrize("shelf", ["pc", "npc", "library", "archived"])
def test_a_player_is_listed_no_npc(savage, shelf):
    savage.add("Worm", role="npc")
    assert profiles(savage, savage.player(), shelf) == []


@pytest.mark.parametrize(
    ("values", "concept"),
    [
        ({"role": "npc"}, "Extra"),
        ({"role": "library", "wild_card": True}, "Wild Card"),
        ({"role": "npc", "race": "Mechanoid", "mechanoid": True}, "Mechanoid · Extra"),
        ({"role": "npc", "race": "Android", "mechanoid": True}, "Android · Mechanoid · Extra"),
        ({"role": "pc", "wild_card": True}, "Novice · Wild Card"),
    ],
)
def test_nobody_is_human_unless_the_sheet_says_so(savage, values, concept):
    worm = savage.add("Giant worm", **values)
    assert f'<p class="concept">{concept}</p>' in sheet(savage, worm)
    text = savage.client().get(savage.url("stat_block", worm)).text
    form = savage.client().get(savage.url("act", "edit_sheet"), {"who": worm}).text
    for shown in (sheet(savage, worm), text, form, *profiles(savage, shelf=values["role"])):
        assert "human" not in shown.lower()


def test_a_talent_that_is_kept_as_a_modifier_says_what_that_does(nomad):
    vega = nomad.add("Vega", talents=["Boarding drill"])
    nomad.do(AddEffect(targets=[vega], name="Boarding drill", modifiers={"attack": 1}))
    assert "As a modifier on the sheet: +1 attacks." in sheet(nomad, vega)


def test_a_boon_does_not_look_like_harm(nomad):
    vega = nomad.add("Vega")
    for name, modifiers in {"Keen": {"all": 1}, "Wild": {"attack": 2, "parry": -2}, "Marked": {}}.items():
        nomad.do(AddEffect(targets=[vega], name=name, modifiers=modifiers))
    tags = re.findall(r'<a class="tag (\w+) no-print" href="#conditions"[^>]*>(\w+)', sheet(nomad, vega))
    assert tags == [("good", "Keen"), ("warn", "Wild"), ("warn", "Marked")]


def test_radiation_shows_above_the_tabs_only_for_someone_who_has_some(nomad):
    vega, rook = nomad.add("Vega"), nomad.add("Rook")
    irradiate(nomad, vega, 5)
    assert f'href="#radiation-{vega}">5 radiation points' in sheet(nomad, vega, nomad.player(vega))
    assert "#radiation" not in sheet(nomad, rook)

"""Casting from a page, what each viewer is shown, and a power's row in the editor."""

import json
import re

import pytest

from campaigns.abilities.models import AbilityRow, Stocked
from campaigns.abilities.selectors import read
from campaigns.abilities.starter import stock
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.games import GAMES
from campaigns.engine.powers import FOREIGN_FIGURES, PowerOption
from campaigns.engine.starter_abilities import starter_table
from campaigns.web.forms import previews
from combat.savage.rules.casting import Cast
from tests.campaigns.abilities.rows import send
from tests.combat.savage.powers.circle import RAISES, WORKS, Circle
from tests.forms import opened

POWERS = [row.name for row in starter_table(GAMES["swade"]).of_kind("power")]


def cast_form(table, viewer=None, **given):
    return opened(table.client(viewer), table.url("act", "cast"), **given)


def test_every_power_can_be_cast_by_a_player_from_its_form_as_it_opens(db):
    table = Circle(real_dice=False, game="swade")
    ana = table.caster(*POWERS, background="Miracles", gear=["Knife"], power_points=999)
    bo, di = table.npc(vigor="d12+50"), table.npc("Di")
    player = table.player(ana, real_dice=False)
    table.begin({ana: "AS", bo: "3C", di: "2C"})
    table.do(EditCharacter(who=di, values={"state": "dead"}))
    for power in POWERS:
        form = cast_form(table, player, who=ana, power=power)
        response = form.send(confirmed=1, **({"subject": "Block"} if "Gift" in power else {}))
        assert (response.status_code, table.points(ana) < 999) == (204, True), power
        table.undo()


@pytest.mark.parametrize("power", ["Bolt", "Deflection", "Stun", "Healing"])
def test_one_tap_chooses_the_target_and_the_options_are_folded_away(table, power):
    ana, _ = table.caster(power), table.hero("Cy")
    html = table.client().get(table.url("act", "cast"), {"who": ana}, headers={"HX-Request": "true"}).text
    usual, folded = html.split('<details class="folded"><summary>Options')
    assert set(re.findall(r'<input[^>]*type="(\w+)"[^>]*name="targets"', usual)) == {"radio"}
    assert ('name="general"' in usual, 'name="general"' in folded) == (False, True)


def test_options_and_further_targets_are_sent_and_kept_in_an_amendment(table):
    ana, bo, di = table.caster("Entangle"), table.npc(), table.npc("Di")
    options = ["Medium area", "Hinder"]
    entry = table.cast(ana, "Entangle", [bo, di], WORKS, options=options).entry
    assert cast_form(table, amends=entry.number).send(short=1).status_code == 204
    assert (table.effects(bo), table.effects(di), table.points(ana)) == (*[["Entangled", "Hinder"]] * 2, 6)


def test_the_form_shows_the_cost_and_the_odds_of_what_is_chosen(table):
    ana, cy = table.caster("Protection"), table.hero("Cy")
    chosen = {"who": ana, "targets": ana, "others": cy, "general": "Hurry", "short": 1, "preview": 1}
    text = (
        table.client().get(table.url("act", "cast"), chosen | {"power": "Protection", "key": "k" * 16}).text
    )
    assert ("2 PP, of 10 left" in text, "Success 66.7%" in text) == (True, True)


def test_a_formula_names_the_way_and_the_option_that_a_rule_needs(table):
    intro = table.form("cast", who=table.caster("Speed")).intro
    assert ("Pace × 2 (Speed)" in intro, "with the option Quickness" in intro) == (True, True)


def test_a_player_is_not_told_of_a_foes_resistance_in_the_odds(table):
    ana, plain, warded = (
        table.caster("Stun", "Bolt"),
        table.npc(),
        table.npc("Di", edges=["Arcane Resistance"]),
    )
    player = table.player(ana)
    table.begin({ana: "AS", plain: "3C", warded: "2C"})

    def odds(viewer, power, target, **more):
        return previews(viewer.at(table.state), Cast(who=ana, power=power, targets=[target], **more))

    for power in ("Stun", "Bolt"):
        assert odds(player, power, plain) == odds(player, power, warded) != []
        assert odds(table.referee, power, plain) != odds(table.referee, power, warded)
    assert odds(player, "Bolt", plain, in_melee=True) == []


@pytest.mark.parametrize(("dice", "told"), [([7, 2], False), (RAISES, True)])
def test_a_foes_ward_is_seen_only_if_it_matters_and_is_never_named(table, dice, told):
    ana, bo = table.caster("Entangle"), table.npc(edges=["Arcane Resistance"])
    lines = table.lines(table.cast(ana, "Entangle", [bo], dice), table.player(ana))
    assert (any("effect on Bo" in line.text for line in lines), "Arcane" in repr(lines)) == (told, False)


def test_a_player_is_told_neither_an_npcs_power_nor_its_options(table):
    ana, bo = table.hero(), table.npc(powers=["Blind"], power_points=10, skills={"Faith": "d8"})
    player = table.player(ana)
    table.begin({bo: "AS", ana: "2C"})
    table.cast(bo, "Blind", [ana], [5], options=["Strong", "Hinder"])
    table.next()
    table.next({bo: "AS", ana: "2C"}, [2, 3])
    pages = table.page("table", viewer=player) + table.page("sheet", ana, viewer=player)
    assert (table.effects(ana), re.findall(r"\b(?:Blind|Strong|Hinder)\b", pages)) == (["Unknown power"], [])


def test_a_referee_writes_a_power_with_an_option_and_it_is_played(table):
    typed = {"name": "Jolt", "kind": "power", "power-does": "damage", "power-dice": "1d4"}
    option = {"option-1-name": "Big", "option-1-cost": 4, "option-1-buys": "its stronger dice"}
    client, url = table.client(), table.url("ability_add")
    assert "so give those" in send(client, url, **typed | option).text
    assert send(client, url, **typed | option | {"power-stronger_dice": "2d10"}).status_code == 302
    row, _ = read("swade", AbilityRow.objects.get(name="Jolt").body)
    assert row.power.options == [PowerOption(name="Big", cost=4, buys="its stronger dice")]
    ana, bo = table.caster("Jolt"), table.npc()
    table.cast(ana, "Jolt", [bo], [*WORKS, 1, 7], options=["Big"])
    assert (table[bo].shaken, table.points(ana)) == (True, 5)


@pytest.mark.parametrize(
    ("game", "has", "lacks"),
    [
        (
            "savage",
            ["power-swift", '"backlash"', '"banish"'],
            ["option-0", "power-either", '"soothe"', '"sears"'],
        ),
        ("swade", ["option-0", '"sears"', '"soothe"'], ["power-swift", '"backlash"', '"banish"', '"thrift"']),
    ],
)
def test_the_editor_offers_only_what_the_edition_plays(db, game, has, lacks):
    page = Circle(game=game).page("ability_add")
    assert ([word for word in has if word not in page], [word for word in lacks if word in page]) == ([], [])


def test_a_deluxe_power_that_was_stored_before_these_fields_is_still_the_starter_row(db):
    row = AbilityRow.objects.get(game="savage", campaign=None, name="Bolt")
    old = json.loads(row.body)
    old["power"] = {
        k: v for k, v in old["power"].items() if k not in FOREIGN_FIGURES.for_game(GAMES["savage"])
    }
    for model in (AbilityRow, Stocked):
        model.objects.filter(game="savage", name="Bolt").update(body=json.dumps(old))
    assert "options" not in old["power"]
    assert read("savage", json.dumps(old))[0] == starter_table(GAMES["savage"]).named("power", "Bolt")
    stock()
    assert AbilityRow.objects.get(pk=row.pk).body == row.body

from contextlib import suppress
from random import Random

import pytest
from django.core.management import CommandError, call_command

from campaigns.characters.rules.effects import AddEffect
from campaigns.characters.rules.inventory import DropItem, EditItem, MoveItem
from campaigns.engine.errors import Refused
from campaigns.equipment.selectors import catalogue
from campaigns.games.savage.deluxe.rules.starters import STARTERS
from campaigns.games.savage.rules.blocks import Received
from campaigns.games.savage.rules.pasting import ImportNpc, import_of
from campaigns.store.models import Campaign
from tests.campaigns.games.savage.statblocks.reading import read_statblock
from tests.slow import seeds

RAIDER = """Crater raider (WC)
She takes what the tide of dust leaves.
Attributes: Agility d8, Smarts d6, Spirit d6, Strength d12+2, Vigour d6
Skills: Fighting d8, Knowledge (Ore, rare) d4, Shooting d8-1
Pace: 5; Parry: 9; Toughness: 10 (3)
Edges: Level Headed, Enemy (Major, the Company)
Gear: 3× Knife (Str+d4, poisoned), Heavy pistol, Plate rig (+2)
Special Abilities:
• Low light: sees in the dark, up to a point.
"""
STALKER = """Vent stalker (Extra)
Attributes: Agility d8, Smarts d4 (A), Spirit d8, Strength d10, Vigor d10
Gear: $1,250.50
Special Abilities
• Armor +2: Scaly hide.
• Bite/Claws: Str+d6, AP 2.
"""


def paste(table, text):
    rows = catalogue(table.campaign)
    return table.do(import_of(Received(read_statblock(text, rows)), table.state.game, rows)).added[0].id


def written(table, id):
    return table.state.game.stat_block(table[id])


def test_stated_figures_are_kept_where_the_formula_differs(table):
    raider = table[paste(table, RAIDER)]
    assert (raider.parry, raider.toughness, raider.armor, raider.pace) == (9, 10, 3, 5)
    assert (raider.parry_adjustment, raider.toughness_adjustment, raider.armor_adjustment) == (3, 2, 1)
    assert (raider.role, raider.bennies, raider.abilities[0].row.name) == ("library", 2, "Level Headed")
    assert (raider.in_hand.name, sum(i.quantity for i in raider.items.values() if i.name == "Knife")) == (
        "Knife",
        3,
    )


def test_a_pasted_sheet_pastes_back_the_same(table):
    text = written(table, paste(table, RAIDER))
    assert "poisoned" in text
    assert written(table, paste(table, text)) == text


def test_a_creature_holds_its_natural_weapon_wears_its_hide_and_pastes_back_the_same(table):
    stalker = table[paste(table, STALKER)]
    assert (stalker.weapon.name, stalker.weapon.gear.damage, stalker.weapon.gear.ap) == (
        "Bite/Claws",
        "Str+d6",
        2,
    )
    assert (stalker.armor, stalker.toughness, stalker.money) == (2, 9, 1250.5)
    text = written(table, stalker.id)
    assert "«" not in text
    assert written(table, paste(table, text)) == text


def test_a_sheet_whose_abilities_are_only_text_pastes_back_so(table):
    abilities = ["Bite: Str+d6", "Armor +2: Hide."]
    rat = table.add("Rat", [], role="library", special_abilities=abilities)
    (bite,) = table[rat].items
    table.do(EditItem(who=rat, item=bite, natural=False))
    table.do(DropItem(who=rat, item=bite))
    copy = table[paste(table, written(table, rat))]
    assert (copy.special_abilities, copy.items, copy.armor) == (abilities, {}, 2)


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.values["name"])
def test_each_starter_pastes_back_the_same(table, starter):
    values = dict(starter.values)
    original = table.add(values.pop("name"), starter.gear, role="library", **values)
    copy = table[paste(table, written(table, original))]
    blank = {"id": 0, "items": {}}
    assert vars(copy) | blank == vars(table[original]) | blank
    assert [(i.gear, i.place) for i in copy.items.values()] == [
        (i.gear, i.place) for i in table[original].items.values()
    ]


def test_a_block_has_lasting_effects_in_its_figures_and_leaves_out_passing_ones(table):
    ana = table.hero(gear=["Armored vest"])
    table.do(MoveItem(who=ana, item=next(iter(table[ana].items)), place="carried"))
    table.do(AddEffect(targets=[ana], name="Block", modifiers={"parry": 1}))
    table.do(AddEffect(targets=[ana], name="Prone", modifiers={"parry": -2}, ends="fight"))
    copy = table[paste(table, written(table, ana))]
    assert (copy.parry, copy.toughness, copy.armor) == (3, 5, 0)


def test_an_attribute_that_is_lacking_stays_so(table):
    ghost = paste(table, "Echo\nAttributes: Agility d8, Strength n/a, Vigor n/a\nToughness: 6")
    assert (table[ghost].die("Strength"), table[ghost].toughness) == (None, 6)
    assert "Strength n/a" in written(table, ghost)


def test_figures_that_no_sheet_could_hold_are_refused(table):
    with pytest.raises(Refused, match="too large"):
        table.do(ImportNpc(values={"name": "Vault"}, toughness=0, armor=9999))


@pytest.mark.parametrize("seed", seeds(3))
def test_a_mangled_block_is_saved_or_refused_and_what_is_saved_can_be_shown(table, seed):
    random, saved = Random(seed), 0
    scraps = [
        "d12+99",
        "d4-0",
        "9999",
        "0× ",
        "(",
        ")",
        ",",
        "\n",
        "«",
        "»",
        "n/a",
        "-",
        "Bennies: 500",
        "x" * 90,
    ]
    for _ in range(25):
        text = RAIDER
        for _ in range(4):
            at = random.randrange(len(text))
            text = text[:at] + random.choice(scraps) + text[at + random.randrange(4) :]
        with suppress(Refused):
            assert "Toughness" in table.page("sheet", paste(table, text))
            saved += 1
    assert saved > 10


def test_the_command_saves_a_block_into_a_campaign_once_it_knows_the_rank(table, tmp_path, capsys):
    (file := tmp_path / "raider.txt").write_text(RAIDER.replace(" (WC)", "").replace("d8-1", "d7"), "utf-8")
    with pytest.raises(CommandError, match=rf"from: {table.campaign.pk} \(Test campaign\)"):
        call_command("import_statblock", file, "--campaign", "Elsewhere")
    with pytest.raises(CommandError, match="Use --rank"):
        call_command("import_statblock", file, "--campaign", "test campaign")
    call_command("import_statblock", file, "--campaign", str(table.campaign.pk), "--rank", "extra")
    raider = table[table.campaign.records.get(name="Crater raider", shelf="library").number]
    assert (raider.wild_card, raider.parry) == (False, 9)
    assert "not saved: Shooting d7" in capsys.readouterr().err


def test_the_command_saves_nothing_in_a_campaign_that_is_still_to_be_upgraded(savage, tmp_path):
    file = tmp_path / "stalker.txt"
    file.write_text(STALKER, encoding="utf-8")
    Campaign.objects.update(format=1)
    with pytest.raises(CommandError, match="needs migrating"):
        call_command("import_statblock", file, "--campaign", str(savage.campaign.pk))
    assert not savage.campaign.records.filter(name="Vent stalker").exists()


def test_a_bite_that_was_typed_on_a_sheet_pastes_back_as_one_weapon(table):
    rat = table.add("Rat", [], role="library", special_abilities=["Bite: Str+d6"])
    copy = table[paste(table, written(table, rat))]
    assert [item.gear for item in copy.items.values()] == [table[rat].weapon.gear]

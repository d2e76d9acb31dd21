import json

import pytest

from campaigns.characters.rules.advances.counting import unrecorded
from campaigns.features.transfer.character_files import dry_run
from campaigns.games.savage.rules.building.hindrances import grade_of
from tests.campaigns.games.savage.savaged_us.exports import (
    adjustments,
    as_file,
    brought,
    doubts,
    form_on,
    item,
    named,
    names,
    plain,
    upload,
    zoe,
)

NONE = (0, 0, 0, 0)
ANVIL = [{"name": "Anvil", "weight": 70}]
SHIELD = {"name": "Hatch cover", "parry": 2, "weight": 8, "equipped": True}
MAGIC = {"name": "Magic", "powerPointsMax": 15, "powers": names("Bolt", "Healing")}


def test_her_edges_give_the_exports_figures_with_nothing_added_by_hand(swade):
    sheet = brought(swade, zoe())
    assert (sheet.pace, sheet.parry, sheet.toughness, sheet.armor, sheet.size) == (8, 7, 7, 1, 1)
    assert (adjustments(sheet), sheet.special_abilities) == (NONE, [])
    assert (sheet.bennies, sheet.bennies_a_night) == (4, None)
    assert (sheet.name, sheet.race, sheet.role, sheet.wild_card) == ("Zoë Marrow", "Human", "pc", True)
    assert (sheet.money, sheet.provisional, doubts(zoe())) == (18.12, False, {})


def test_a_healers_bonus_counts_once(swade):
    sheet = brought(swade, zoe())
    assert (sheet.skills["Healing"], sheet.bonus("healing")) == ("d8", 2)


def test_a_bonus_that_no_ability_gives_is_left_out_until_it_is_confirmed(swade):
    export = plain(skills=zoe()["skills"])
    assert "The export has +2 on Healing" in doubts(export)["skills"]
    assert "The export has +2 on Healing" in upload(swade, export).text
    assert brought(swade, export).skills["Healing"] == "d8"
    assert brought(swade, export, skills="Healing d8+2").skills["Healing"] == "d8+2"


def test_a_penalty_is_found_in_either_the_value_or_the_mod(swade):
    export = plain()
    named(export["attributes"], "agility")["mod"] = -2
    named(export["skills"], "Shooting")["value"] = "d8-1"
    sheet, found = brought(swade, export), doubts(export)
    assert (sheet.agility, sheet.skills["Shooting"]) == ("d8", "d8")
    assert "−2 on Agility" in found["agility"]
    assert "−1 on Shooting" in found["skills"]


@pytest.mark.parametrize(
    ("edge", "value", "die", "doubted"),
    [
        ("Healer", "d12+2", "d12", False),
        ("Professional (Healing)", "d12+1", "d12+1", False),
        ("Brave", "d12+2", "d12+2", True),
    ],
)
def test_what_lies_beyond_a_d12_is_told_from_a_bonus(swade, edge, value, die, doubted):
    export = plain(edges=names(edge))
    named(export["skills"], "Healing").update(value=value, dieValue=12, mod=int(value[3:]))
    assert (str(brought(swade, export).die("Healing")), "skills" in doubts(export)) == (die, doubted)


def test_the_dummies_and_untrained_skills_are_dropped(swade):
    sheet = brought(swade, zoe(skills=zoe()["skills"] + zoe()["allSkills"]))
    assert set(sheet.skills) == {skill["name"] for skill in zoe()["skills"][1:]}
    assert sheet.skills["Language (Cant)"] == "d8"
    assert not [each for each in sheet.items.values() if "unarm" in each.name.lower()]


def test_hindrances_keep_their_grades_and_close_their_brackets(swade):
    sheet = brought(swade, zoe())
    assert sheet.hindrances == ["Wanted (Major)", "Loyal", "Enemy (Minor, The Purser, retired)"]
    assert [grade_of(sheet, entry) for entry in sheet.hindrances] == ["major", "minor", "minor"]
    assert {"Wanted", "Loyal", "Enemy"} <= {held.row.name for held in sheet.abilities}


def test_a_hindrance_whose_name_and_mark_disagree_is_doubted():
    export = plain(hindrances=[{"name": "Ugly (major)", "major": False}])
    assert "marked Minor, though its name says Major" in doubts(export)["hindrances"]


def test_power_points_follow_her_edges_and_a_power_is_no_weapon(swade):
    export = plain(
        edges=names("Arcane Background (Magic)", "Power Points"),
        abilities=names("Magic"),
        abs=[MAGIC | {"powers": [{"name": "Spark", "customName": "Spark", "originalName": "Bolt"}]}],
        weapons=[{"name": "Bolt", "damage": "2d6", "range": "Smarts x2", "equipped": True}],
    )
    sheet = brought(swade, export)
    assert (sheet.powers, sheet.full_power_points, sheet.power_points) == (["Bolt (Spark)"], 15, None)
    assert "Bolt" in [held.row.name for held in sheet.abilities]
    assert (sheet.items, sheet.special_abilities, doubts(export)) == ({}, [], {})


def test_power_points_that_no_edge_gives_are_kept_and_doubted(swade):
    export = plain(edges=names("Arcane Background (Magic)"), abs=[MAGIC])
    assert brought(swade, export).full_power_points == 15
    assert "The Edges give 10" in doubts(export)["power_points"]


def test_a_races_raised_die_size_and_claws_count_once(swade):
    export = plain(
        race="Ursine",
        size=1,
        toughnessTotal=9,
        armorValue=2,
        abilities=names("Big", "Claws", "Armor +2", "Luck"),
        edges=names("Luck"),
        benniesMax=4,
        weapons=[{"name": "Claws", "damage": "Str+d4", "range": "Melee", "innate": True}],
    )
    named(export["attributes"], "vigor").update(value="d8", dieValue=8)
    sheet = brought(swade, export)
    assert (str(sheet.die("Vigor")), sheet.size, sheet.toughness, adjustments(sheet)) == ("d8", 1, 9, NONE)
    assert sheet.special_abilities == ["Big", "Claws", "Armor +2", "Size +1"]
    assert ([each.gear.natural for each in sheet.items.values()], sheet.bennies) == ([True], 4)


def test_a_figure_that_the_rules_do_not_give_is_kept_and_doubted(swade):
    export = plain(paceTotal=7, parryTotal=8, toughnessTotal=9, armorValue=1, benniesMax=5)
    sheet = brought(swade, export)
    assert (sheet.pace, sheet.parry, sheet.toughness, sheet.armor, sheet.bennies) == (7, 8, 9, 1, 3)
    assert set(doubts(export)) == {"base_pace", "parry", "toughness", "armor", "bennies_a_night"}
    assert adjustments(brought(swade, export, base_pace=6, parry="", toughness="", armor="")) == NONE


@pytest.mark.parametrize(
    ("changes", "pace", "doubt"),
    [
        ({"gear": ANVIL, "paceTotal": 4}, 4, ""),
        ({"gear": ANVIL, "paceTotal": 6}, 4, "The gear below slows it to 4"),
        ({"wounds": 2, "paceTotal": 4}, 6, "with Wounds"),
    ],
)
def test_a_load_or_a_wound_slows_her_only_once(swade, changes, pace, doubt):
    sheet = brought(swade, plain(**changes))
    assert (sheet.pace, adjustments(sheet)) == (pace, NONE)
    found = doubts(plain(**changes)).get("base_pace", "")
    assert (doubt in found, bool(found)) == (True, bool(doubt))


def test_a_load_that_only_the_site_counts_is_not_made_her_pace(swade):
    export = plain(paceTotal=4)
    named(export["attributes"], "agility")["mod"] = -2
    assert brought(swade, export).pace == 6
    assert "seems to be for a load" in doubts(export)["base_pace"]


def test_she_arrives_unhurt_and_is_told_what_was_left(swade):
    export = zoe(wounds=2, fatigue=1, bennies=0, vehicles=names("Skiff"), alliedExtras=names("Mule"))
    sheet, page = brought(swade, export), upload(swade, export).text
    assert (sheet.wounds, sheet.fatigue, sheet.bennies) == (0, 0, 4)
    assert all(text in page for text in ("Wounds: 2", "Fatigue: 1", "Vehicle: Skiff", "Ally: Mule"))


def test_with_no_weapon_equipped_she_holds_a_loaded_gun_and_not_what_would_move_her_parry(swade):
    gun = brought(swade, zoe()).in_hand
    assert (gun.name, gun.gear.damage, gun.gear.range, gun.gear.ap) == ("Flare gun", "2d6+1", "12/24/48", 1)
    assert (gun.shots_left, gun.gear.attack_skill) == (6, "Shooting")
    sheet = brought(swade, plain(weapons=zoe()["weapons"][:2]))
    assert (sheet.in_hand, sheet.parry, adjustments(sheet)) == (None, 6, NONE)


def test_the_parry_of_a_weapon_and_a_shield_counts_once(swade):
    export = plain(weapons=zoe()["weapons"], shields=[SHIELD, SHIELD | {"name": "Lid"}], parryTotal=9)
    named(export["weapons"], "Rapier")["equipped"] = True
    sheet = brought(swade, export)
    assert (sheet.in_hand.name, sheet.shield.name, sheet.parry) == ("Rapier", "Hatch cover", 9)
    assert (sheet.in_hand.gear.attack_skill, sheet.in_hand.gear.rate_of_fire) == ("Fighting", 1)
    assert adjustments(sheet) == NONE


def test_armor_counts_only_where_it_covers_and_only_if_it_is_worn(swade):
    export = plain(armor=zoe()["armor"], shields=[SHIELD | {"equipped": False}])
    named(export["armor"], "Duster")["equipped"] = False
    sheet = brought(swade, export)
    assert [sheet.armor_at(place) for place in ("head", "torso", "arms", "legs")] == [2, 0, 0, 1]
    assert (sheet.toughness, sheet.shield, adjustments(sheet)) == (5, None, NONE)


def test_a_backpack_and_a_stack_are_weighed_once(swade):
    sheet = brought(swade, zoe())
    weights = [item(sheet, name).weight for name in ("Backpack", "Tinned beans", "Hatchet", "Cartridges")]
    assert (weights, item(sheet, "Tinned beans").quantity) == ([2, 28, 2, 5], 14)
    assert sheet.load == 42 + 5 + 6 + 12


def test_an_item_that_the_tables_know_keeps_its_rule(swade):
    suit = {"name": "Space suit", "armor": 1, "weight": 26, "equipped": True, "coversTorso": True}
    gear = item(brought(swade, plain(armor=[suit], armorValue=1, toughnessTotal=6)), "Space suit").gear
    assert (gear.sealed, gear.encumbrance) == (True, 26)


def test_a_figure_of_gear_that_is_no_figure_is_doubted():
    export = plain(weapons=[{"name": "Net", "damage": "Special", "range": "3/6/12", "rof": "1", "ap": None}])
    assert "Net: “Special” is not understood as its damage" in doubts(export)["gear"]


def test_money_is_the_number_and_a_text_that_disagrees_is_shown(swade):
    export = zoe(wealthFormatted="$16.14")
    assert (brought(swade, export).money, doubts(export)) == (
        18.12,
        {"money": "The export also gives it as “$16.14”."},
    )
    assert "gives no sum" in doubts(zoe(wealth=None))["money"]
    assert "$40 overspent" in doubts(zoe(wealth=-40))["money"]


@pytest.mark.parametrize(("count", "advances"), [(5, 5), (None, 4), (1, 4)])
def test_her_rank_is_kept_and_its_advances_are_spent(swade, count, advances):
    sheet = brought(swade, zoe(advancesCount=count))
    assert (sheet.rank, sheet.advances, sheet.advances_left) == ("Seasoned", advances, 0)
    assert unrecorded(swade.state, sheet) == advances


def test_a_creature_from_the_bestiary_is_an_extra_in_the_library(swade):
    sheet = brought(swade, plain(playerCharacter=False, wildcard=False, benniesMax=0))
    assert (sheet.role, sheet.wild_card) == ("library", False)


def deluxe():
    skills = [named(zoe()["skills"], "Fighting"), {"name": "Throwing", "value": "d6", "dieValue": 6}]
    edges = names("Attractive", "Brawny")
    return plain(swade=False, skills=skills, edges=edges, charisma=2, xp=25, toughnessTotal=6)


def test_a_deluxe_export_keeps_its_charisma_and_experience(savage):
    sheet = brought(savage, deluxe())
    assert (sheet.total_charisma, sheet.charisma, sheet.experience, sheet.advances_left) == (2, 0, 25, 0)
    assert (sheet.toughness, adjustments(sheet), doubts(deluxe())) == (6, NONE, {})


def test_an_export_of_the_other_edition_is_converted_and_says_so(savage, swade):
    assert "written for Deluxe, and is converted" in upload(swade, deluxe()).text
    sheet = brought(swade, deluxe())
    assert (sheet.skills["Athletics"], sheet.advances, adjustments(sheet)) == ("d6", 5, NONE)
    assert "written for the Adventure Edition, and is converted" in upload(savage, zoe()).text
    sheet = brought(savage, zoe())
    assert (sheet.skills["Throwing"], sheet.skills["Healing"], sheet.rank) == ("d6", "d8", "Seasoned")
    assert (sheet.parry, sheet.toughness, adjustments(sheet)) == (7, 7, NONE)
    assert savage.kinds()[-1] == "character.converted"


def test_no_description_html_or_players_name_is_kept_anywhere(swade):
    export = zoe(name="\x1b[32m<i>Zoë</i> &lt;b&gt;Marrow<script>pilfer()</script>")
    page = upload(swade, export)
    sent = form_on(swade, page).fields.values
    sheet = brought(swade, export)
    log = [
        list(swade.campaign.entries.values("inputs")),
        list(swade.campaign.events.values("body", "changes")),
    ]
    kept = json.dumps([sent, log, swade.snapshot(), dry_run(as_file(export))])
    assert not [text for text in ("BOOKTEXT", "PLAYERNAME", "<", "pilfer") if text in kept]
    assert not [text for text in ("BOOKTEXT", "PLAYERNAME") if text in page.text]
    assert (sheet.name, sheet.description) == ("Zoë Marrow", "Ship's surgeon of the Petrel.")
    assert "descriptions, pictures and journal are left behind" in page.text


def test_nothing_is_saved_until_the_preview_is_sent_and_then_it_is_one_undo(swade):
    before = swade.snapshot()
    form = form_on(swade, upload(swade, zoe(), role="npc"))
    assert form.send(agility="d7").status_code == 422
    assert swade.snapshot() == before
    form.send(agility="d10")
    form.send(agility="d10")
    assert [
        (each.agility, each.role) for each in map(swade.__getitem__, swade.snapshot().keys() - before)
    ] == [("d10", "npc")]
    assert swade.undo()[0].title == "Import Zoë Marrow"
    assert swade.snapshot() == before

"""A hero who was legal on the site gains no bonus and no fault by being brought here."""

import json

import pytest

from campaigns.characters.rules.building.creation import review_of
from campaigns.features.transfer.character_files import dry_run, foreign_file
from campaigns.games.savage.rules.building.hindrances import grade_of
from tests.campaigns.games.savage.savaged_us.exports import (
    adjustments,
    as_file,
    brought,
    doubts,
    item,
    named,
    names,
    plain,
    upload,
    zoe,
)
from tests.table import Table

NONE = (0, 0, 0, 0)
LAYERS = [
    {"name": name, "armor": armor, "equipped": True, "coversTorso": True}
    for name, armor in (("Ring shirt", 3), ("Hide coat", 2))
]


def dice(**sides):
    return [{"name": name, "value": f"d{die}", "dieValue": die, "mod": 0} for name, die in sides.items()]


def gunslinger(**changes):
    """A Novice who has spent every point, under a load."""
    export = plain(
        rankName="Novice",
        advancesCount=0,
        attributes=dice(agility=8, smarts=6, spirit=6, strength=4, vigor=6),
        skills=dice(Athletics=4, Notice=6, Persuasion=4, Stealth=6, Shooting=8, Fighting=6, Riding=6)
        + dice(Gambling=4, Intimidation=6, **{"Common Knowledge": 4, "Language (English)": 8}),
        edges=names("Quick", "Fleet-Footed", "Luck"),
        hindrances=[{"name": "Wanted (major, Kansas", "major": True}, *names("Loyal (minor)", "Mean")],
        gear=[{"name": "Saddle", "weight": 30, "cost": 10}],
        parryTotal=5,
        benniesMax=4,
    )
    named(export["attributes"], "agility")["mod"] = -2
    named(export["skills"], "Shooting")["value"] = "d8-1"
    return export | changes


@pytest.mark.parametrize("gift", ["Adaptable", "Extra Edge"])
def test_a_legal_human_is_legal_here_and_his_free_edge_is_no_special_ability(swade, gift):
    sheet = brought(swade, gunslinger(abilities=names(gift)), swade.player())
    assert (review_of(swade.state, sheet).legal, sheet.special_abilities) == (True, [])
    assert (sheet.pace, sheet.parry, sheet.toughness, sheet.bennies) == (6, 5, 5, 4)


@pytest.mark.parametrize(
    ("mod", "weight", "stated", "own"),
    [
        (-2, 30, 7, 0),
        (-1, 30, 7, 0),
        (0, 30, 7, -1),
        (-2, 0, 7, 0),
        (-2, 0, 5, -1),
        (-2, 70, 5, -1),
        (0, 30, 5, -1),
        (0, 30, 10, 2),
        (-2, 30, 9, 3),
    ],
)
def test_pace_gets_back_only_what_the_site_took_off_for_a_load(swade, mod, weight, stated, own):
    export = gunslinger(paceTotal=stated, gear=[{"name": "Saddle", "weight": weight}])
    named(export["attributes"], "agility")["mod"] = mod
    assert adjustments(brought(swade, export)) == (own, 0, 0, 0)


@pytest.mark.parametrize("by_page", [True, False])
@pytest.mark.parametrize(("game", "stated", "armor"), [("savage", 4, 3), ("swade", 3, 4)])
def test_layers_of_armor_count_by_the_edition_that_he_comes_to(db, game, stated, armor, by_page):
    table = Table(game)
    export = plain(swade=game == "savage", armor=LAYERS, armorValue=stated, toughnessTotal=5 + stated)
    if by_page:
        assert "1 Armor in this edition" in upload(table, export).text
        sheet = brought(table, export)
    else:
        sheet = foreign_file(as_file(export)).save(table.referee, None).added[0]
    assert (sheet.armor, sheet.toughness, adjustments(sheet)) == (armor, 5 + armor, NONE)


def test_a_bare_hindrance_is_given_a_grade_only_if_it_needs_one(swade):
    marks = {"Mean": False, "Heroic": True, "Wanted": True, "Moon Mad": False}
    sheet = brought(
        swade, plain(hindrances=[{"name": name, "major": major} for name, major in marks.items()])
    )
    assert sheet.hindrances == ["Mean", "Heroic", "Wanted (Major)", "Moon Mad (Minor)"]
    assert [grade_of(sheet, text) == "major" for text in sheet.hindrances] == list(marks.values())


def test_gear_that_the_export_weighs_is_not_said_to_have_no_figures(swade):
    export = plain(gear=[{"name": "Saddle", "weight": 10}, {"name": "Orb"}])
    for said in (upload(swade, export).text, json.dumps(dry_run(as_file(export))["doubts"])):
        assert "carried with no figures: Orb." in said


def test_gear_that_the_export_does_not_weigh_has_its_rows_weight(swade):
    row = item(swade[swade.add("Ana", ["Space suit"])], "Space suit").gear
    sheet = brought(swade, plain(armor=[{"name": "Space suit", "armor": 1}]))
    gear = item(sheet, "Space suit").gear
    assert (gear.encumbrance, gear.cost) == (row.encumbrance, row.cost) != (0, None)
    sheet = brought(swade, plain(gear=[{"name": "Space suit", "quantity": 2}]))
    assert sheet.load == 2 * row.encumbrance


def test_two_bags_weigh_what_the_export_says_between_them(swade):
    bags = {"name": "Bag", "quantity": 2, "weight": 14, "contains": {"gear": [{"name": "Ore", "weight": 10}]}}
    assert brought(swade, plain(gear=[bags])).load == 14


def test_what_the_site_throws_is_not_shot(swade):
    thrown = {"range": "3/6/12", "profiles": [{"skillName": "Athletics"}]}
    weapons = [thrown | {"name": "Acid jar", "damage": "2d6"}, thrown | {"name": "Kris", "damage": "Str+d4"}]
    sheet = brought(swade, plain(weapons=weapons))
    assert [each.gear.attack_skill for each in sheet.items.values()] == ["Throwing", "Fighting"]


def test_figures_in_quotes_read_as_the_same_figures():
    def quoted(value, key=""):
        if isinstance(value, dict):
            return {name: quoted(part, name) for name, part in value.items()}
        if isinstance(value, list):
            return [quoted(part) for part in value]
        if type(value) in (int, float):
            return f"{value:+}" if key in ("mod", "size", "parry_modifier") else str(value)
        return value

    assert dry_run(as_file(quoted(zoe()))) == dry_run(as_file(zoe()))


def test_a_dash_or_a_null_is_a_figure_that_is_not_given(swade):
    export = plain(parryTotal="-", paceTotal=None, size="-", benniesMax=None)
    sheet = brought(swade, export)
    assert (sheet.pace, sheet.parry, adjustments(sheet), doubts(export)) == (6, 6, NONE, {})


def test_powers_can_be_listed_by_name_alone(swade):
    magic = {"name": "Magic", "powerPointsMax": 10, "powers": ["<b>Bolt</b>", {"name": "Healing"}]}
    export = plain(edges=names("Arcane Background (Magic)"), abs=[magic])
    assert brought(swade, export).powers == ["Bolt", "Healing"]


@pytest.mark.parametrize(("parry", "held"), [(7, "Rapier"), (6, "Flare gun")])
def test_with_nothing_equipped_she_holds_the_weapon_that_her_parry_counts(swade, parry, held):
    sheet = brought(swade, plain(weapons=zoe()["weapons"], parryTotal=parry))
    assert (sheet.in_hand.name, sheet.parry, adjustments(sheet)) == (held, parry, NONE)


@pytest.mark.parametrize("spelling", ["Arcane Background", "Arcane Background: Magic"])
def test_an_arcane_background_that_the_site_lists_twice_is_one_edge(swade, spelling):
    export = plain(edges=names(spelling, "Arcane Background (Magic)"), abs=names("Magic"))
    assert brought(swade, export).edges == ["Arcane Background (Magic)"]


def test_the_build_says_when_a_race_is_none_of_the_peoples(swade):
    sheet = brought(swade, gunslinger(race="Dwarf", abilities=names("Low Light Vision")))
    assert [fault.text for fault in review_of(swade.state, sheet).faults] == [
        "Nothing pays for the Special Ability Low Light Vision. "
        "The referee has not added “Dwarf” to the table Peoples."
    ]

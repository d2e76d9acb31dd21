"""What a row holds for building: grades, effects on creation, and copies from before it had any."""

import json
from dataclasses import replace

import pytest

from campaigns.abilities import starter
from campaigns.abilities.models import Stocked
from campaigns.abilities.selectors import table_of
from campaigns.characters.abilities import entries
from campaigns.characters.rules.table_changes import newer_copy
from campaigns.engine.games import GAMES
from campaigns.engine.starter_abilities import add, rule, starter_table
from campaigns.engine.terms import played
from campaigns.games.savage.rules.building import terms
from campaigns.games.savage.rules.building.hindrances import grade_of
from campaigns.games.savage.rules.building.languages import free_languages
from campaigns.games.savage.swade.rules.injuries import hindrance_rules
from tests.campaigns.abilities.rows import errors, own_row, send, shared_row, stored
from tests.campaigns.characters.requirements.heroes import at, hero
from tests.campaigns.features.transfer.files import Imported, exported

both = pytest.mark.parametrize("game", ["savage", "swade"])
POINTS = (terms.ATTRIBUTE_POINTS, terms.SKILL_POINTS, terms.SMARTS_SKILL_POINTS, terms.FREE_EDGES)


@pytest.mark.parametrize(
    ("game", "entry", "grade"),
    [
        ("swade", "Small", "minor"),
        ("savage", "Small", "major"),
        ("savage", "Yellow", "major"),
        ("swade", "Mean (Major)", "minor"),
        ("swade", "Heroic (Minor)", "major"),
        ("swade", "Enemy", "minor"),
        ("swade", "Enemy (M)", "major"),
        ("swade", "enemy (major, the Guild)", "major"),
        ("swade", "Enemy (Minor, Major Tom)", "minor"),
        ("swade", "Vow: Major", "major"),
        ("swade", "Enemy: all who fly for the Guild (Major)", "major"),
        ("swade", "Enemy: hunted by a major guild of the belt", "minor"),
        ("savage", "Deaf", "major"),
        ("savage", "Phobia (spiders)", "minor"),
        ("savage", "Space Sick (Major)", "major"),
        ("savage", "Space Sick", None),
        ("savage", "Alertness", None),
    ],
)
def test_the_sheets_text_decides_a_grade_only_where_there_are_two(game, entry, grade):
    assert grade_of(hero(game, hindrances=[entry]).sheet, entry) == grade
    assert grade_of(hero(game).sheet, entry) == grade


@both
def test_every_starter_hindrance_has_a_grade_and_nothing_else_has(game):
    rows = starter_table(GAMES[game]).rows.values()
    assert [row.name for row in rows if bool(row.grade) != (row.kind == "hindrance")] == []


@pytest.mark.parametrize(
    ("game", "hindrances", "points"),
    [
        ("savage", ["Young"], [-2, -5, 0, 0]),
        ("swade", ["Young (Minor)"], [-1, -2, 0, 0]),
        ("swade", ["Young (Major)"], [-2, -2, 0, 0]),
        ("swade", ["Young (Minor)", "Young (Major)"], [-2, -2, 0, 0]),
        ("savage", ["Elderly"], [0, 0, 5, 0]),
        ("swade", ["Elderly"], [0, 0, 5, 0]),
        ("savage", ["Blind"], [0, 0, 0, 1]),
        ("swade", ["Blind"], [0, 0, 0, 1]),
    ],
)
def test_youth_age_and_blindness_change_his_points(game, hindrances, points):
    assert list(map(hero(game, hindrances=hindrances).lasting.bonus, POINTS)) == points


@pytest.mark.parametrize(
    ("game", "edges", "hindrances", "factor"),
    [
        *((game, [], [], 1) for game in ("savage", "swade")),
        *((game, ["Rich"], [], 3) for game in ("savage", "swade")),
        *((game, ["Rich", "Filthy Rich"], [], 5) for game in ("savage", "swade")),
        *((game, [], ["Poverty"], 0.5) for game in ("savage", "swade")),
        ("savage", ["Noble"], [], 3),
        ("savage", ["Noble", "Rich"], [], 3),
        ("savage", ["Noble", "Filthy Rich"], [], 5),
        ("swade", ["Rich"], ["Poverty"], 1.5),
    ],
)
def test_the_greatest_fortune_counts_and_poverty_halves_it(game, edges, hindrances, factor):
    assert terms.funds_factor(hero(game, edges=edges, hindrances=hindrances).lasting) == factor


def test_a_linguist_has_half_his_smarts_die_in_languages():
    languages = free_languages(hero("swade", smarts="d8", edges=["Linguist"]).lasting)
    assert list(map(str, languages)) == ["d6"] * 4
    assert free_languages(hero("swade", smarts="d8").lasting) == []


def test_losing_both_eyes_earns_no_edge():
    rules = hindrance_rules(hero("swade").state, "Blind")
    assert [each.value for each in rules] == [-6, -6]


@both
def test_a_sheet_shows_only_what_counts_in_play(game):
    ana = hero(game, edges=["Rich", "Power Points"], hindrances=["Poverty", "Young"])
    shown = {
        entry.name: (entry.formula, entry.unautomated) for _, entry in entries(ana.sheet, ana.state.game)
    }
    assert shown == {
        "Rich": ("", True),
        "Power Points": ("+5 Power Points", False),
        "Poverty": ("", True),
        "Young": ("+1 to Bennies each game night", False),
    }


def as_released(row):
    replaces = [] if row.name in ("Noble", "Filthy Rich") else row.replaces
    return replace(row, rules=played(row.rules), grade="", excludes=[], subjects=[], replaces=replaces)


def test_an_older_copy_is_no_change_of_the_table_and_builds_as_a_new_one():
    table = starter_table(GAMES["savage"])
    names = {f"{kind}s": [row.name for row in table.of_kind(kind)] for kind in ("edge", "hindrance")}
    old, new = hero("savage", **names), hero("savage", **names)
    old.sheet.abilities = [replace(held, row=as_released(held.row)) for held in old.sheet.abilities]
    assert [text for kind, text in old.sheet.names() if newer_copy(table, old.sheet, kind, text)] == []
    assert (old.lasting.abilities, old.unmet()) == (new.lasting.abilities, new.unmet())
    for name in names["hindrances"]:
        assert grade_of(old.sheet, name) == grade_of(new.sheet, name)


def test_a_name_that_was_never_linked_counts_for_building_and_is_no_change_of_the_table():
    ana = hero("savage", edges=["Filthy Rich"], hindrances=["Poverty"])
    ana.sheet.abilities = []
    assert [newer_copy(ana.table, ana.sheet, *each) for each in ana.sheet.names()] == [None, None]
    assert (terms.funds_factor(ana.lasting), ana.unmet()) == (2.5, {"Filthy Rich": ["Rich or Noble"]})


def test_an_upgrade_keeps_the_administrators_hindrance_and_it_has_the_usual_grade(savage):
    for name, rules in (("Lame", [add(-3, "pace")]), ("Poverty", [])):
        row = shared_row(name)
        old = {key: value for key, value in json.loads(row.body).items() if key not in ("grade", "excludes")}
        old["rules"] = [vars(each) for each in played(stored(row).rules)]
        Stocked.objects.filter(game="savage", name=name).update(body=json.dumps(old))
        table_of(None).filter(pk=row.pk).update(body=json.dumps(old | {"rules": list(map(vars, rules))}))
    starter.stock()
    ana = at(savage, savage.add("Ana", hindrances=["Lame", "Poverty"]))
    assert (ana.sheet.pace, grade_of(ana.sheet, "Lame"), terms.funds_factor(ana.lasting)) == (3, "major", 0.5)
    assert "Lame (Major)" in at(savage, savage.add("Bo")).choices("hindrance")


def test_a_sheet_follows_the_tables_requirements_and_grades_at_once(savage):
    own_row(savage, "Sea Legs", add(1, "parry"))
    own_row(savage, "Space Sick", kind="hindrance", grade="minor")
    ana = savage.add("Ana", edges=["Sea Legs"], hindrances=["Space Sick"])
    own_row(savage, "Sea Legs", add(1, "parry"), requires=["Boating d6"])
    own_row(savage, "Space Sick", kind="hindrance", grade="major")
    assert at(savage, ana).unmet() == {"Sea Legs": ["Boating d6"]}
    assert grade_of(at(savage, ana).lasting, "Space Sick") == "major"
    assert "Table changed" not in savage.client().get(savage.url("sheet", ana)).text


def test_a_hidden_row_counts_only_for_him_to_whom_the_referee_gave_it(savage):
    before = savage.add("Ana", edges=["Rich"])
    own_row(savage, "Rich", rule("multiply", 2, terms.STARTING_FUNDS), offered=False)
    given = savage.add("Bo", edges=["Rich"])
    assert [terms.funds_factor(at(savage, each).lasting) for each in (before, given)] == [3, 2]


def write(table, **typed):
    return send(table.client(), table.url("ability_add"), **{"name": "Space Sick", "offered": "on"} | typed)


def test_a_referee_writes_a_grade_exclusions_and_subjects_and_they_travel_in_the_file(savage):
    write(savage, kind="hindrance", grade="major", excludes="Ace", subjects="Launch\nFree fall")
    there = Imported(exported(savage))
    choice = at(there, there.add("Ana", edges=["Ace"])).choices("hindrance")["Space Sick (Major)"]
    assert (choice.missing, choice.subjects) == (["no Ace"], ["Launch", "Free fall"])
    assert at(there, there.add("Bo")).lacks("Space Sick (Major) (Launch)", "hindrance") == []


def test_a_referees_hindrance_with_no_grade_is_either_and_an_edge_has_none(savage):
    write(savage, kind="hindrance")
    write(savage, name="Sea Legs", kind="edge", grade="major")
    ana = at(savage, savage.add("Ana"))
    assert {"Space Sick (Minor)", "Space Sick (Major)"} <= ana.choices("hindrance").keys()
    assert ana.choices()["Sea Legs"].row.grade == ""


@pytest.mark.parametrize(
    ("typed", "field", "cause"),
    [
        ({"excludes": "Acee"}, "excludes", "“Acee” is not in these tables."),
        ({"excludes": "Ace", "requires": "ace"}, "excludes", "nobody could take it"),
        ({"subjects": "Pistol (9mm)"}, "subjects", "cannot have a bracket"),
        ({"grade": "huge"}, "grade", "valid choice"),
    ],
)
def test_a_row_that_could_not_be_judged_is_refused_with_the_cause(savage, typed, field, cause):
    assert cause in errors(write(savage, kind="hindrance", **typed))[field]
    assert not savage.campaign.abilities.exists()


def test_a_talent_can_require_a_level_only_in_one_of_the_seven_skills(nomad):
    assert "Piloting 2" in errors(write(nomad, kind="talent", requires="Piloting 2"))["requires"]
    assert write(nomad, kind="talent", requires="Vehicles 2").status_code == 302

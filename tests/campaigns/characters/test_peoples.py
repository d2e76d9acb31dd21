"""The table of peoples, and what a people gives a sheet."""

from copy import deepcopy
from dataclasses import replace

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.building.creation import review_of
from campaigns.characters.rules.building.peoples import (
    People,
    change_people,
    chosen,
    head_starts,
    innate,
    people_faults,
    people_of,
    peoples_of,
)
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.errors import Refused
from campaigns.engine.records import to_json
from campaigns.engine.starter_abilities import add
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.plan import new_plan
from campaigns.features.settings.rules import EditHouseTable
from tests.campaigns.features.transfer.files import Imported, exported
from tests.forms import opened
from tests.table import Table

HUMAN = People("Human", free=1)
SAURIAN = People("Saurian", "Armor +2, Alertness, Outsider (Minor)", "Vigor d6, Survival d6, Notice d6")
ANDROID = People("Android", "Construct", "Strength d8", body="mechanoid")


def settle(table, *peoples):
    return table.do(EditHouseTable(table="peoples", rows=to_json(list(peoples))))


def typed(table, **cells):
    """Add a third people on the form."""
    cells = {"name": "Saurian"} | cells
    form = opened(table.client(), table.url("act", "edit_table"), table="peoples")
    return form.send(**{f"r2_{name}": text for name, text in cells.items()})


@pytest.mark.parametrize(("game", "free"), [("savage", 0), ("swade", 0), ("nomad", 1)])
def test_a_campaign_begins_with_humans_and_mechanoids(db, game, free):
    assert peoples_of(Table(game).state) == [HUMAN, People("Mechanoid", free=free, body="mechanoid")]


@pytest.mark.parametrize(
    ("race", "mechanoid", "people"),
    [
        ("", False, "Human"),
        ("Belter", False, "Human"),
        ("saurian", False, "Saurian"),
        ("", True, "Android"),
        ("Saurian", True, "Android"),
        ("Drone", True, "Drone"),
    ],
)
def test_a_sheets_people_is_found_by_its_race_and_its_body(swade, race, mechanoid, people):
    settle(swade, HUMAN, SAURIAN, ANDROID, People("Drone", body="mechanoid"))
    assert people_of(swade.state, swade[swade.add("Ana", race=race, mechanoid=mechanoid)]).name == people


def test_each_gift_is_of_its_rows_kind_and_one_with_no_row_is_a_special_ability(swade):
    settle(swade, People("Saurian", "Alertness; Outsider (Minor), Weakness (Cold, Salt), Third Eyelid"))
    assert innate(swade.state, swade[swade.add("Ana")]) == [
        ("edge", "Alertness"),
        ("hindrance", "Outsider (Minor)"),
        ("special", "Weakness (Cold, Salt)"),
        ("special", "Third Eyelid"),
    ]


def test_a_grade_tells_a_hindrance_from_a_special_ability_of_the_same_name(savage):
    settle(savage, People("Sprite", "Small, Small (Major)"))
    assert [kind for kind, _ in innate(savage.state, savage[savage.add("Ana")])] == ["special", "hindrance"]


def test_a_gift_in_another_list_is_still_a_gift_but_a_power_of_its_name_is_not(savage):
    settle(savage, People("Saurian", "Alertness, Armor"))
    ana = savage[savage.add("Ana", special_abilities=["Alertness"], powers=["Armor"])]
    assert chosen(savage.state, ana) == [("power", "Armor")]
    assert [fault.text for fault in people_faults(savage.state, ana)] == [
        "The sheet lacks what this people (Saurian) has: Armor."
    ]


@pytest.mark.parametrize(("game", "notice"), [("swade", 1), ("savage", 2)])
def test_a_head_start_is_counted_from_what_anyone_has(db, game, notice):
    table = Table(game)
    settle(table, SAURIAN)
    assert head_starts(table.state, table[table.add("Ana")]) == {"Vigor": 1, "Survival": 2, "Notice": notice}


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_change_of_people_keeps_what_he_chose_and_a_change_back_restores_the_sheet(db, game):
    table = Table(game)
    settle(table, HUMAN, SAURIAN, ANDROID)
    own = {"edges": ["Alertness", "Luck"], "hindrances": ["Loyal"], "skills": {"Notice": "d6"}}
    state, ana = table.state, table[table.add("Ana", race="Human", vigor="d12", strength="d4", **own)]
    before = deepcopy(ana)
    change_people(state, ana, "Saurian")
    assert (ana.vigor, ana.skills["Survival"], ana.special_abilities) == ("d12+1", "d6", ["Armor +2"])
    assert sorted(chosen(state, ana)) == sorted(before.names())
    change_people(state, ana, "android")
    assert (ana.race, ana.mechanoid, ana.vigor, ana.strength) == ("Android", True, "d12", "d8")
    assert (ana.special_abilities, ana.hindrances) == (["Construct"], ["Loyal"])
    change_people(state, ana, "Human")
    assert ana == before


def test_choosing_his_own_people_again_gives_what_the_table_has_gained(nomad):
    vega = nomad[nomad.add("Vega", archetype="Agent", talents=["Nerve"], combat=5)]
    settle(nomad, People("Human", "Sea Legs", "Physical 2", free=1))
    assert [fault.text for fault in review_of(nomad.state, vega).faults] == [
        "The sheet lacks what this people (Human) has: Sea Legs.",
        "Physical is 0, and starts at 2 for this people (Human).",
    ]
    for _ in range(2):
        change_people(nomad.state, vega, "Human")
        assert (vega.talents, vega.physical) == (["Sea Legs", "Nerve"], 2)
    assert review_of(nomad.state, vega).legal


def test_a_people_that_the_campaign_lacks_is_refused(nomad):
    with pytest.raises(Refused, match="no people called “Elf”"):
        change_people(nomad.state, nomad[nomad.add("Vega")], "Elf")


def test_a_mechanoid_by_name_alone_is_pointed_out(nomad):
    (fault,) = people_faults(nomad.state, nomad[nomad.add("Unit", race="Mechanoid")])
    assert "not marked as a Mechanoid's" in fault.text


def test_a_hidden_row_works_for_the_people_that_has_it_and_for_nobody_else(swade):
    for name in ("Scales", "Chosen One"):
        row = Ability(name=name, kind="special", rules=[add(3, "toughness")])
        AbilityRow.objects.create(campaign=swade.campaign, game="swade", offered=False, **columns_of(row))
    settle(swade, HUMAN, People("Saurian", "Scales"))

    def rows(race):
        values = {"name": race, "race": race, "special_abilities": ["Scales", "Chosen One"]}
        made = swade.do(CreateCharacter(values=values), by=swade.player()).added[0]
        return [held.row.name for held in made.abilities]

    assert (rows("Saurian"), rows("Human")) == (["Scales"], [])


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_a_peoples_gifts_cost_a_player_nothing_and_work_though_their_row_is_hidden(db, game):
    table, row = (
        Table(game),
        Ability(name="Scales", kind="edge", rules=[add(3, "toughness")], requires=["Heroic"]),
    )
    AbilityRow.objects.create(campaign=table.campaign, game=game, offered=False, **columns_of(row))
    settle(table, replace(SAURIAN, abilities="Scales, Outsider (Minor)"))
    plan = new_plan(table.state)
    plan.values["name"] = "Ana"
    ana = table[table.do(BuildCharacter(plan=plan), by=table.player()).added[0].id]
    review = review_of(table.state, ana)
    assert (ana.toughness, review.faults, {budget.spent for budget in review.budgets}) == (8, [], {0})


def test_a_people_is_added_on_the_form_exported_and_undone(swade):
    assert typed(swade, abilities="Armor +2,\r\nAlertness\r\n", traits="vigour D6").status_code == 204
    added = People("Saurian", "Armor +2, Alertness", "vigour D6")
    assert peoples_of(swade.state)[2:] == peoples_of(Imported(exported(swade)).state)[2:] == [added]
    swade.undo()
    assert len(peoples_of(swade.state)) == 2


def test_names_and_traits_that_look_mistyped_are_saved_and_pointed_out(swade):
    outcome = settle(swade, People("Saurian", "alertnes, Third Eyelid, Armor +2", "Vigr d6, Basketry d4"))
    assert outcome.warnings == [
        "Saurian: “alertnes” is in no ability table. Did you mean Alertness?",
        "Saurian: “Third Eyelid” is in no ability table. Write it under Abilities to give it a rule.",
        "Saurian: “Vigr” is no trait of this edition. Did you mean Vigor?",
        "Saurian: “Basketry” is no trait of this edition. It counts as a skill of your own.",
    ]
    assert settle(swade, SAURIAN, People("Adept", traits="language (Cant) d6, psionics d4")).warnings == []


@pytest.mark.parametrize(
    ("game", "cell", "text", "cause"),
    [
        ("swade", "name", "HUMAN", "two peoples called"),
        ("swade", "name", "x" * 81, "up to 80 characters"),
        ("swade", "abilities", "x" * 81, "each ability to 80"),
        ("swade", "traits", "Vigor", "not a trait with its die"),
        ("swade", "traits", "Vigor d7", "not a trait die"),
        ("swade", "traits", "Vigor d6+1", "can start at d4"),
        ("swade", "traits", "Vigor d6, vigour d8", "Vigor is there twice"),
        ("swade", "free", "-1", "from 0 to 9"),
        ("nomad", "traits", "Vigor d6", "not a skill with a level"),
        ("nomad", "traits", "Physical -1", "not a skill with a level"),
        ("nomad", "traits", "Phisical 1", "Did you mean Physical?"),
    ],
)
def test_a_cell_that_cannot_be_used_is_refused_beside_that_cell(db, game, cell, text, cause):
    table = Table(game)
    errors = typed(table, **{cell: text}).context["form"].errors
    assert cause in errors[f"r2_{cell}"][0]
    assert table.state.world.tables == {}


def test_a_table_full_of_doubts_tells_of_the_first_few(nomad):
    *told, rest = settle(nomad, People("Newt", ", ".join(f"Gift {letter}" for letter in "ABCDEF"))).warnings
    assert (len(told), rest) == (4, "There is more to check. Put these right, and save again to see it.")


def test_the_last_people_cannot_be_removed(nomad):
    with pytest.raises(Refused, match="from 1 to 40 peoples"):
        settle(nomad)


def test_a_nomads_people_is_edited_on_his_sheet_and_shown_with_his_archetype(nomad):
    vega = nomad.add("Vega", archetype="Agent")
    opened(nomad.client(), nomad.url("act", "edit_sheet"), who=vega).send(race="Belter")
    assert "Agent · Belter" in nomad.client().get(nomad.url("sheet", vega)).text
    assert "Race: Belter" in nomad.state.game.stat_block(nomad[vega])

"""Building a Nomad, and what is said of one who breaks the rules."""

import pytest

from campaigns.abilities.models import AbilityRow, columns_of
from campaigns.characters.rules.advances.counting import BY_HAND
from campaigns.characters.rules.advances.spending import SpendAdvance
from campaigns.characters.rules.building.creation import CREATION, review_of
from campaigns.characters.rules.sheets import CreateCharacter
from campaigns.engine.abilities import Ability
from campaigns.engine.errors import Refused
from campaigns.equipment.selectors import catalogue
from campaigns.features.advancement.rules import Award
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.plan import new_plan
from campaigns.features.settings.rules import ChangeSettings

RULES = CREATION["nomad"]
LEGAL = {"archetype": "Smuggler", "talents": ["Nerve"], "combat": 3, "physical": 2}


def findings(table, who):
    return [finding.text for finding in review_of(table.state, table[who]).findings]


def write_talent(table, name, offered=True, **more):
    row = columns_of(Ability(name=name, kind="talent", **more))
    AbilityRow.objects.create(campaign=table.campaign, game="nomad", offered=offered, **row)


def built(table, **values):
    plan = new_plan(table.state)
    plan.values |= {"name": "Vega"} | LEGAL | values
    return table.do(BuildCharacter(plan=plan), by=table.player()).added[0].id


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({}, []),
        ({"combat": 5}, ["2 skill points too many: 7 of 5."]),
        ({"combat": 2}, ["1 skill point to spend."]),
        ({"archetype": "", "talents": []}, ["1 Talent to choose.", "An Archetype to choose."]),
        ({"talents": ["Nerve", "Drill"]}, ["1 Talent too many: 2 of 1."]),
        (
            {"talents": ["Nerve", "nerve"]},
            ["1 Talent too many: 2 of 1.", "Nerve is listed 2 times, and counts once."],
        ),
        ({"stamina_override": 40}, ["Full Stamina is set to 40, where the rules give 20."]),
        ({"stamina_override": 20}, []),
        ({"encumbrance_override": 99}, ["The Encumbrance limit is set to 99, where the rules give 14."]),
        ({"unarmed_damage": "4d6"}, ["Unarmed damage is set to 4d6, where the rules give 1d6."]),
        ({"money": 1000.0}, []),
        ({"money": 9000.0}, ["9,000 Credits is more than the starting funds of 1,000."]),
        ({"combat": 4, "experience": 30}, ["1 skill point too many: 6 of 5."]),
    ],
)
def test_a_players_typed_sheet_is_kept_and_each_fault_is_named(nomad, change, said):
    made = nomad.do(CreateCharacter(values={"name": "Vega"} | LEGAL | change), by=nomad.player())
    assert findings(nomad, made.added[0].id) == said
    assert len(made.warnings) == bool(said)


def test_experience_pays_for_nothing_and_advances_that_are_counted_as_spent_do(nomad):
    veteran = LEGAL | {"combat": 6, "talents": ["Nerve", "Drill"], "money": 9000.0}
    vega = nomad.add("Vega", experience=30, **veteran)
    assert findings(nomad, vega) == ["3 skill points too many: 8 of 5.", "1 Talent too many: 2 of 1."]
    nomad.do(Award(targets=[vega], advances=4))
    for number in range(1, 5):
        nomad.do(SpendAdvance(who=vega, number=number, way=BY_HAND))
    assert findings(nomad, vega) == []


def test_the_referee_sets_the_points_the_funds_and_the_advances(nomad):
    nomad.do(ChangeSettings(values={"skill_points": 7, "starting_funds": 250, "starting_advances": 2}))
    vega = built(nomad, stealth=2)
    assert (findings(nomad, vega), nomad[vega].money, nomad[vega].advances_left) == ([], 250, 2)


def test_what_advances_bought_is_not_charged_to_his_creation(nomad):
    nomad.do(ChangeSettings(values={"starting_advances": 2}))
    vega = built(nomad)
    nomad.do(SpendAdvance(who=vega, number=1, way="skill", chosen=["Combat"]))
    nomad.do(SpendAdvance(who=vega, number=2, way="talent", chosen=["Drill"]))
    assert (nomad[vega].combat, nomad[vega].talents, findings(nomad, vega)) == (4, ["Nerve", "Drill"], [])


def test_an_advance_applied_by_hand_pays_for_one_thing(nomad):
    nomad.do(ChangeSettings(values={"starting_advances": 1}))
    vega = built(nomad, combat=4, talents=["Nerve", "Drill"])
    nomad.do(SpendAdvance(who=vega, number=1, way="by_hand"))
    assert findings(nomad, vega) == ["1 Talent too many: 2 of 1."]


def test_the_usual_funds_arm_and_armor_a_newcomer(nomad):
    kit = catalogue(nomad.campaign, ["Pistol", "Cutlass", "Bulletproof vest", "Commlink", "Medkit"])
    assert len(kit) == 5
    assert sum(gear.cost for gear in kit.values()) <= nomad[built(nomad)].money


def test_a_player_is_offered_the_tables_own_talents_and_none_that_is_hidden_or_for_creatures(nomad):
    write_talent(nomad, "Ace")
    write_talent(nomad, "Chosen One", offered=False)
    state = nomad.state
    _, talents = RULES.steps(state, nomad[built(nomad)], state.ability_table(referee=False))[1].pickers
    assert [choice.entry for choice in talents.choices] == ["Ace"]


def test_a_house_talents_requirement_is_checked(nomad):
    write_talent(nomad, "Drill")
    write_talent(nomad, "Sergeant", requires=["Drill"])
    assert findings(nomad, built(nomad, talents=["Sergeant"])) == ["Sergeant needs Drill."]


def test_only_a_space_monk_is_asked_whether_he_is_dark(nomad):
    def asked(sheet):
        return RULES.steps(nomad.state, sheet, nomad.state.ability_table())[1].ladders

    assert asked(nomad[built(nomad)]) == []
    monk = nomad[built(nomad, archetype="Space Monk")]
    (path,) = asked(monk)
    RULES.set_trait(monk, path.name, path.rungs[-1])
    assert (monk.dark, asked(monk)[0].value) == (True, "Dark")


@pytest.mark.parametrize(
    ("name", "rung", "cause"),
    [("Combat", "100", "from 0 to 99"), ("Combat", "d6", "from 0 to 99"), ("money", "5", "no skill called")],
)
def test_a_value_that_no_sheet_could_hold_is_refused(nomad, name, rung, cause):
    with pytest.raises(Refused, match=cause):
        RULES.set_trait(nomad[built(nomad)], name, rung)

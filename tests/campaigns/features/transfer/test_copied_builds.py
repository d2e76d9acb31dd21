"""What building and advancement keep, as the other edition has it."""

import pytest

from campaigns.characters.rules.advances.spending import SpendAdvance, TakeBackAdvance
from campaigns.characters.rules.building.peoples import People, head_starts, lacking, peoples_of
from campaigns.characters.rules.sheets import EditCharacter
from campaigns.engine.errors import Refused
from campaigns.equipment.selectors import catalogue
from campaigns.features.builder.rules.finish import BuildCharacter
from campaigns.features.builder.rules.plan import Line, new_plan
from campaigns.features.settings.rules import ChangeSettings
from campaigns.features.transfer.imports import import_character
from campaigns.games.savage.swade.rules.sheet import MOST_ADVANCES
from campaigns.store.checks import faults_in
from tests.campaigns.characters.test_peoples import HUMAN, settle
from tests.campaigns.features.transfer.test_copies import copied, said
from tests.table import Table


def test_the_books_skill_points_become_the_other_books_with_nothing_to_check(savage):
    new = copied(savage)
    assert new.state.world.settings == {}
    assert "“Skill points” was 15, and is 12 here." in said(new, "changes")
    assert "Skill points" not in said(new)


@pytest.mark.parametrize(("points", "becomes"), [(20, 17), (12, 9), (2, 0)])
def test_skill_points_stay_as_far_from_the_books_and_the_other_figures_as_they_are(savage, points, becomes):
    same = {"attribute_points": 6, "starting_funds": 2000, "starting_rank": "Veteran"}
    savage.do(ChangeSettings(values=same | {"skill_points": points}))
    new = copied(savage)
    assert new.state.world.settings == same | {"skill_points": becomes}
    assert f"“Skill points” was {points}, and is {becomes} here" in said(new)


def test_a_people_and_its_members_still_agree_in_the_copy(savage):
    traits = "Vigor d6, Climbing d4, Swimming d6, Streetwise d4"
    settle(savage, HUMAN, People("Newt", "Yellow, Noble, Small, Aquatic", traits))
    gifts = {"hindrances": ["Yellow"], "edges": ["Noble"], "special_abilities": ["Small", "Aquatic"]}
    skills = {"Climbing": "d4", "Swimming": "d6", "Streetwise": "d4"}
    ana = savage.add("Ana", race="Newt", skills=skills, **gifts)
    assert lacking(savage.state, savage[ana]) == []
    new = copied(savage)
    assert peoples_of(new.state) == [
        HUMAN,
        People("Newt", "Noble, Streetwise, Timid, Aquatic, Size −2", "Vigor d6, Athletics d6"),
    ]
    assert (lacking(new.state, new[ana]), head_starts(new.state, new[ana])) == (
        [],
        {"Vigor": 1, "Athletics": 1},
    )
    assert "Newt: Noble is not in the Adventure Edition." in said(new)
    assert "Newt: Climbing d4 and Swimming d6 become Athletics d6." in said(new, "changes")


def test_a_list_of_gifts_that_grows_too_long_stays_behind_and_does_not_stop_the_copy(savage):
    settle(savage, People("Newt", ",".join(["Lame", *(f"Gift {n:04}" for n in range(29))])))
    assert "stay in the old campaign. Keep each list for Newt to 300 characters." in said(copied(savage))


def climber(table, skill, **earned):
    """He has spent the first of three Advances on a skill that the other edition lacks."""
    ana = table.add("Ana", wild_card=True, strength="d6", agility="d6", skills={skill: "d6"})
    table.do(EditCharacter(who=ana, values=earned))
    table.do(SpendAdvance(who=ana, number=1, way="skill", chosen=[skill]))
    return ana


def assert_only_a_record(table, who, bought):
    (advance,) = table[who].advances_spent
    assert (advance.bought, table[who].advances_left, faults_in(table.campaign)) == ([bought], 2, [])
    with pytest.raises(Refused, match="spent in another edition"):
        table.do(TakeBackAdvance(who=who, number=1))
    table.do(SpendAdvance(who=who, number=2, way="attribute", chosen=["Vigor"]))
    table.do(TakeBackAdvance(who=who, number=2))


def test_in_a_copy_a_spent_advance_is_only_a_record_and_the_rest_can_be_spent(savage):
    ana = climber(savage, "Climbing", experience=15)
    new = copied(savage)
    assert_only_a_record(new, ana, "Climbing d6 → d8")
    assert new[ana].skills["Athletics"] == "d8"
    assert "Still to spend: 2 Advances." in said(new, "changes")


@pytest.mark.parametrize(
    ("source", "target", "skill", "earned"),
    [("savage", "swade", "Climbing", {"experience": 15}), ("swade", "savage", "Athletics", {"advances": 3})],
)
def test_in_a_file_of_the_other_edition_too(db, source, target, skill, earned):
    old, new = Table(source), Table(target)
    file = old.client().get(old.url("export_character", climber(old, skill, **earned))).content
    import_character(new.referee, file, "pc")
    assert_only_a_record(new, new.state.party()[0].id, f"{skill} d6 → d8")


def test_more_advances_than_the_other_edition_counts_come_off_the_unspent(savage):
    ana = climber(savage, "Climbing", experience=1_000_000)
    new = copied(savage)
    assert (new[ana].advances_left, len(new[ana].advances_spent)) == (MOST_ADVANCES - 1, 1)


def test_a_hero_who_is_not_accepted_stays_so_with_his_funds_and_the_referee_is_told(savage):
    plan = new_plan(savage.state)
    plan.values["name"] = "Ana"
    plan.cart = [Line(name="Knife", gear=catalogue(savage.campaign, ["Knife"])["knife"])]
    ana = savage.do(BuildCharacter(plan=plan), by=savage.player()).added[0].id
    new = copied(savage)
    assert (new[ana].provisional, new[ana].outfit) == (True, savage[ana].outfit)
    assert [each.name for each in new[ana].outfit.bought] == ["Knife"]
    assert "not accepted yet, and its build is now judged by the Adventure Edition" in said(new)

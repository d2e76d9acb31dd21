import pytest

from campaigns.engine.gear import Gear
from tests.campaigns.abilities.rows import own_row
from tests.campaigns.characters.requirements.heroes import at, hero

both = pytest.mark.parametrize("game", ["savage", "swade"])


@both
def test_those_that_he_qualifies_for_come_first_and_then_the_nearest(game):
    choices = hero(game).choices()
    unmet = [bool(choice.missing) for choice in choices.values()]
    assert unmet == sorted(unmet)
    order = ["Alertness", "Luck", "Ambidextrous", "Jack-of-All-Trades", "Combat Reflexes", "Giant Killer"]
    assert [name for name in choices if name in order] == order


def test_what_is_excluded_comes_last():
    assert list(hero("swade", hindrances=["Obese"]).choices())[-1] == "Brawny"


def test_he_is_not_offered_what_he_has_or_what_it_stands_for_unless_it_repeats():
    choices = hero("savage", edges=["Alert", "Great Luck", "Noble", "Connections"]).choices()
    assert {"Alertness", "Luck", "Great Luck", "Noble", "Rich"}.isdisjoint(choices)
    assert {"Connections", "Filthy Rich"} <= choices.keys()


def test_a_power_is_not_the_hindrance_of_the_same_name():
    assert "Blind" in hero("swade", hindrances=["Blind"]).choices("power")


def test_a_hindrance_is_offered_in_each_of_its_grades():
    names = [
        name for name in hero("swade").choices("hindrance") if name.startswith(("Enemy", "Mean", "Ugly"))
    ]
    assert names == ["Enemy (Minor)", "Enemy (Major)", "Mean (Minor)", "Ugly (Minor)", "Ugly (Major)"]


def test_he_who_has_one_grade_is_offered_neither():
    choices = hero("swade", hindrances=["Enemy", "Ugly (Minor)", "Young (Major)"]).choices("hindrance")
    assert not [name for name in choices if name.startswith(("Enemy", "Ugly", "Young", "Small"))]


@both
def test_a_professional_is_offered_his_d12s_and_an_expert_his_professions(game):
    ana = hero(game, "Legendary", vigor="d12", skills={"Notice": "d12"}, edges=["Professional (Notice)"])
    offered = [ana.choices()[name] for name in ("Professional", "Expert")]
    assert [(each.needs_subject, each.subjects, each.missing) for each in offered] == [
        (True, ["Vigor"], []),
        (True, ["Notice"], []),
    ]


@both
def test_a_professional_in_his_only_d12_does_not_qualify_again(game):
    ana = hero(game, "Legendary", vigor="d12", edges=["Professional (Vigor)"])
    assert ana.choices()["Professional"].missing == ["any Trait d12"]


def test_a_scholar_is_offered_the_subjects_that_are_left():
    edges = ["Scholar (Battle)", "Scholar (science)"]
    assert hero("swade", edges=edges).choices()["Scholar"].subjects == ["Academics", "Occult"]
    assert "Scholar" not in hero("swade", edges=[*edges, "Scholar (Academics)", "Scholar (Occult)"]).choices()
    skills = {"Knowledge (Law)": "d8", "Knowledge (Ores)": "d8", "Knowledge (Art)": "d6"}
    assert hero("savage", skills=skills).choices()["Scholar"].subjects == ["Law, Ores"]


def test_a_trademark_weapon_is_typed_by_one_who_has_no_other_weapon(savage):
    ana = at(savage, savage.add("Ana", ["Knife"], edges=["Trademark Weapon (Knife)"]))
    again, improved = (ana.choices()[f"{each}Trademark Weapon"] for each in ("", "Improved "))
    assert (again.needs_subject, again.subjects, improved.subjects) == (True, [], ["Knife"])


@both
def test_powers_go_by_rank_and_choose_nothing_until_they_are_cast(game):
    choices = hero(game, edges=["AB (Magic)"], powers=["Bolt"]).choices("power")
    assert "Bolt" not in choices
    assert [choices[name].missing for name in ("Smite", "Blast", "Banish")] == [[], ["Seasoned"], ["Veteran"]]
    assert not any(choice.needs_subject for choice in choices.values())
    assert all(choice.missing for choice in hero(game).choices("power").values())


def test_no_condition_is_offered_nor_to_a_player_a_hidden_row(savage):
    own_row(savage, "Dark Pact", offered=False)
    own_row(savage, "Alertness", offered=False, requires=["Dark Pact"])
    ana = savage.add("Ana")
    assert at(savage, ana, referee=True).choices()["Alertness"].missing == ["Dark Pact"]
    assert "Dark Pact" not in repr(at(savage, ana).choices())
    assert at(savage, ana).lacks("Alertness") == []
    assert at(savage, ana, referee=True).choices("condition") == {}


@pytest.mark.parametrize("game", ["savage", "swade"])
def test_every_choice_is_read_back_as_its_row_and_lacks_what_it_said(game, request):
    table = request.getfixturevalue(game)
    skills = dict.fromkeys(("Shooting", "Knowledge (Law)", "Knowledge (Ores)", "Language (Cant)"), "d12")
    earned = {"advances": 16} if game == "swade" else {"experience": 80}
    gun = Gear(name="Pistol (9mm)", kind="weapon", damage="2d6", skill="Shooting")
    ana = at(table, table.add("Ana", [gun], wild_card=True, skills=skills, edges=["AB (Magic)"], **earned))
    for kind in ("edge", "hindrance", "power"):
        for choice in ana.choices(kind).values():
            for subject in choice.subjects or [""]:
                entry = f"{choice.entry} ({subject})" if subject else choice.entry
                held = ana.table.match(kind, entry)
                assert (held.row, held.subject) == (choice.row, subject)
                assert bool(ana.lacks(entry, kind)) == bool(choice.missing), entry


def test_an_expert_in_his_one_profession_needs_another():
    ana = hero("swade", "Legendary", vigor="d12", edges=["Professional (Vigor)", "Expert (Vigor)"])
    assert ana.choices()["Expert"].missing == ["another Professional"]

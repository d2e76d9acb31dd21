"""A sheet, from either edition to the other."""

import pytest

from campaigns.characters.rules.abilities import not_automated
from campaigns.characters.rules.conditions import impose
from campaigns.characters.rules.sheets import build
from campaigns.engine.abilities import Ability
from campaigns.engine.characters import Effect
from campaigns.engine.conversions import Remarks
from campaigns.engine.dice_sources import SeededDice
from campaigns.engine.play import Play
from campaigns.engine.powers import Power
from campaigns.engine.records import World, encode
from campaigns.engine.starter_abilities import add, starter_table
from campaigns.engine.validation.validator import RecordValidator
from campaigns.games.savage.conversion.ways import INTO_DELUXE, INTO_SWADE
from campaigns.games.savage.rules.wounds import PERMANENT_INJURY
from campaigns.games.savage.swade.rules.states import IS_BOUND, IS_HELD

CORE = dict.fromkeys(("Athletics", "Common Knowledge", "Notice", "Persuasion", "Stealth"), "d4")
EITHER_WAY = pytest.mark.parametrize("way", [INTO_SWADE, INTO_DELUXE], ids=["forth", "back"])


def play_of(way):
    return Play(way.source, SeededDice(0), records=[World()], logged=False)


def sheet(way, **values):
    play = play_of(way)
    return play.add(build(play, {"name": "Ana", "wild_card": True, **values}))


def converted(way, old):
    remarks, before = Remarks(), encode(old)
    new = way.sheet(old, starter_table(way.target), remarks)
    assert encode(old) == before
    RecordValidator(way.target, 99).open([encode(World()), encode(new)])
    return new, remarks


def forth(**values):
    return converted(INTO_SWADE, sheet(INTO_SWADE, **values))


def back(**values):
    return converted(INTO_DELUXE, sheet(INTO_DELUXE, **values))


def test_athletics_is_the_highest_of_climbing_swimming_and_throwing():
    ana, remarks = forth(skills={"Climbing": "d12", "Swimming": "d12+1", "Throwing": "d6"})
    assert ana.skills == CORE | {"Athletics": "d12+1"}
    assert "Climbing d12, Swimming d12+1 and Throwing d6 become Athletics d12+1." in remarks.changes
    assert "Core skills at d4: Common Knowledge, Notice, Persuasion and Stealth." in remarks.changes


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Lockpicking", "Thievery"),
        ("Investigation", "Research"),
        ("Tracking", "Survival"),
        ("Knowledge (History)", "Academics"),
        ("Knowledge (Battle)", "Battle"),
        ("Knowledge (electronics)", "Electronics"),
        ("Knowledge (Computers)", "Hacking"),
        ("Knowledge (French)", "Language (French)"),
        ("Knowledge (Language: Cant)", "Language (Cant)"),
        ("Knowledge (Arcana)", "Occult"),
        ("Knowledge (Lunar Geology)", "Science"),
    ],
)
def test_a_deluxe_skill_takes_its_new_name(old, new):
    ana, remarks = forth(skills={old: "d8"})
    assert (ana.skills, remarks.checks) == (CORE | {new: "d8"}, [])


@pytest.mark.parametrize("skill", ["Knowledge (Mining)", "Knowledge (Military History)", "Knowledge"])
def test_a_knowledge_that_is_unclear_is_kept_and_flagged(skill):
    ana, remarks = forth(skills={skill: "d8"})
    assert ana.skills[skill] == "d8"
    assert [skill in text for text in remarks.checks] == [True]


def test_tracking_never_lowers_survival():
    assert forth(skills={"Tracking": "d6", "Survival": "d10"})[0].skills["Survival"] == "d10"


def test_streetwise_becomes_an_edge_and_guts_a_spirit_roll():
    ana, remarks = forth(skills={"Streetwise": "d8", "Guts": "d6"})
    assert (ana.skills, ana.edges, not_automated(ana)) == (CORE, ["Streetwise"], [])
    assert "Guts d6 is gone: roll Spirit." in remarks.changes


def test_a_beast_gets_no_common_knowledge_and_no_persuasion():
    assert list(forth(animal_smarts=True)[0].skills) == ["Athletics", "Notice", "Stealth"]


def test_going_back_athletics_is_three_skills_and_a_study_is_a_knowledge():
    skills = {"Athletics": "d8", "Thievery": "d6", "Research": "d10", "Occult": "d6", "Language (Cant)": "d4"}
    ana, remarks = back(skills=skills | {"Performance": "d6"})
    assert ana.skills == {
        **dict.fromkeys(("Climbing", "Swimming", "Throwing"), "d8"),
        **dict.fromkeys(("Notice", "Persuasion", "Stealth", "Knowledge (Cant)"), "d4"),
        **dict.fromkeys(("Lockpicking", "Knowledge (Occult)", "Performance"), "d6"),
        "Investigation": "d10",
    }
    assert ["Performance" in text for text in remarks.checks] == [True]


def test_charisma_is_gone_and_what_no_edge_gave_is_flagged():
    ana, remarks = forth(charisma=1)
    assert (ana.charisma, remarks.checks) == (0, ["Charisma +1, which no Edge or Hindrance gave, is gone."])


@pytest.mark.parametrize(("experience", "advances"), [(0, 0), (20, 4), (75, 15), (80, 16), (100, 18)])
def test_experience_and_advances_give_the_same_rank_both_ways(experience, advances):
    old = sheet(INTO_SWADE, experience=experience)
    new, remarks = converted(INTO_SWADE, old)
    assert (new.advances, new.experience, new.rank, remarks.checks) == (advances, 0, old.rank, [])
    assert converted(INTO_DELUXE, new)[0].experience == experience


def test_experience_short_of_an_advance_is_flagged():
    ana, remarks = forth(experience=23)
    assert (ana.advances, remarks.checks) == (4, ["3 Experience towards the next Advance is not kept."])


@pytest.mark.parametrize(
    ("field", "deluxe", "swade"),
    [
        ("hindrances", "Yellow", "Timid"),
        ("hindrances", "Lame: an old wound", "Slow (Major): an old wound"),
        ("edges", "Improved Tough as Nails", "Tougher than Nails"),
        ("powers", "Armor (a force field)", "Protection (a force field)"),
        ("powers", "Light/Obscure", "Light/Darkness"),
        ("powers", "Succor", "Relief"),
    ],
)
def test_a_renamed_ability_keeps_its_words_and_is_automated_both_ways(field, deluxe, swade):
    for (ana, _), name in ((forth(**{field: [deluxe]}), swade), (back(**{field: [swade]}), deluxe)):
        assert (getattr(ana, field), not_automated(ana)) == ([name], [])


def test_powers_that_become_one_are_listed_once():
    ana, _ = forth(powers=["Greater Healing", "Healing", "Speed", "Quickness"])
    assert ana.powers == ["Healing", "Sloth/Speed"]
    assert back(powers=["Sloth/Speed"])[0].powers == ["Slow", "Speed"]


def test_an_edge_plays_by_the_new_editions_row():
    ana, remarks = forth(edges=["Brawler"])
    assert ana.toughness == 6
    assert "Toughness goes from 5 to 6." in remarks.changes


def test_an_edge_that_chooses_a_skill_follows_it():
    ana, _ = forth(skills={"Throwing": "d12"}, edges=["Professional (Throwing)"])
    assert (ana.edges, str(ana.die("Athletics"))) == (["Professional (Athletics)"], "d12+1")


def test_what_the_edition_lacks_is_kept_with_its_figures_and_is_not_automated():
    ana, remarks = forth(edges=["Florentine"], hindrances=["One Leg"])
    assert (not_automated(ana), ana.pace, len(remarks.checks)) == (["Florentine", "One Leg"], 4, 2)
    again, _ = converted(INTO_DELUXE, ana)
    assert (not_automated(again), again.pace, again.base_pace) == ([], 4, 6)


def test_a_bonus_that_the_sheet_allowed_for_is_not_counted_twice():
    ana, _ = forth(hindrances=["Slow (Minor)"], base_pace=5)
    assert (ana.pace, ana.base_pace) == (5, 6)


def test_a_background_that_the_edition_lacks_keeps_its_power_points():
    ana, _ = forth(edges=["Arcane Background (Super Powers)"], powers=["Bolt"])
    assert ana.full_power_points == 20


def test_the_points_of_each_device_become_one_pool():
    old = sheet(INTO_SWADE, edges=["Arcane Background (Weird Science)"], powers=["Bolt", "Fly"])
    old.power_spent = {"Bolt": 2, "Fly": 3}
    ana, _ = converted(INTO_SWADE, old)
    assert (ana.power_spent, ana.full_power_points) == ({"Power Points": 5}, 15)


@pytest.mark.parametrize(
    ("abilities", "after", "scale", "flags"),
    [
        (["Large: easy to hit.", "Size +5"], ["Size +5"], 2, 0),
        (["Small", "Size -2"], ["Size -2"], -2, 0),
        (["Huge"], ["Size +8"], 4, 1),
        (["Small"], ["Size −2"], -2, 1),
        (["Large", "Size +3"], ["Size +3"], 0, 1),
        (["Size +4"], ["Size +4"], 2, 1),
    ],
)
def test_small_large_and_huge_fold_into_size_and_leave_toughness_alone(abilities, after, scale, flags):
    old = sheet(INTO_SWADE, special_abilities=abilities)
    new, remarks = converted(INTO_SWADE, old)
    assert (new.special_abilities, new.scale, len(remarks.checks)) == (after, scale, flags)
    assert new.toughness == old.toughness


def test_the_hindrance_small_is_not_the_special_ability():
    ana, _ = forth(hindrances=["Small"])
    assert (ana.hindrances, ana.special_abilities, ana.size, ana.toughness) == (["Small"], [], -1, 4)


@pytest.mark.parametrize(("size", "word"), [(-3, "Small"), (4, "Large"), (9, "Huge"), (12, "Gargantuan")])
def test_going_back_size_brings_its_special_ability(size, word):
    ana, _ = back(special_abilities=[f"Size {size}"])
    assert (ana.special_abilities, ana.toughness) == ([f"Size {size}", word], 5 + size)


def test_going_back_wounds_beyond_three_are_flagged():
    ana, remarks = back(special_abilities=["Size 8"], wounds=5)
    assert (ana.wounds, remarks.checks) == (3, ["Had 5 of 5 wounds, and now holds 3."])


def test_an_injury_takes_the_rules_that_it_has_there():
    old = sheet(INTO_SWADE)
    old.effects = {2: Effect(id=2, name="Lamed", source=PERMANENT_INJURY)}
    ana, _ = converted(INTO_SWADE, old)
    assert (ana.effects[2].name, ana.pace) == ("Leg: Slow", 5)
    assert converted(INTO_DELUXE, ana)[0].effects == old.effects


def test_a_condition_takes_its_new_row_and_a_power_at_work_ends():
    play = play_of(INTO_SWADE)
    old = play.add(build(play, {"name": "Ana"}))
    impose(play, old, "Held fast")
    old.effects[9] = Effect(id=9, name="Armor", rules=[add(2, "armor")], source="power")
    ana, remarks = converted(INTO_SWADE, old)
    assert [effect.name for effect in ana.effects.values()] == ["Bound"]
    assert ana.switch(IS_BOUND)
    assert ana.switch(IS_HELD)
    assert ["Armor was at work" in text for text in remarks.checks] == [True]


def test_a_house_rule_follows_its_skill_and_one_that_cannot_be_played_is_flagged():
    rules = [add(2, "swimming"), add(1, "charisma"), add(1, "notice")]
    row = Ability(name="Gills", kind="edge", rules=rules, requires=["Novice", "Swimming d6 or Tracking d8"])
    new = INTO_SWADE.row(row, remarks := Remarks())
    assert new.rules == [add(2, "athletics", tick="when swimming"), add(1, "notice")]
    assert new.requires == ["Novice", "Athletics d6 or Survival d8"]
    assert remarks.checks == ["Gills loses a rule that the Adventure Edition cannot play: +1 to Charisma."]


def test_a_house_power_is_flagged():
    row = Ability(name="Zap", kind="power", power=Power(cost=2, does="damage", dice="2d6"))
    assert INTO_SWADE.row(row, remarks := Remarks()) == row
    assert ["The power Zap was written for Deluxe" in text for text in remarks.checks] == [True]


@EITHER_WAY
def test_every_starter_row_is_automated_there_or_is_spoken_of(way):
    lists = {"edge": "edges", "hindrance": "hindrances", "special": "special_abilities", "power": "powers"}
    for row in starter_table(way.source).rows.values():
        if row.kind in lists:
            old = sheet(way, **{lists[row.kind]: [row.name]})
            new, remarks = converted(way, old)
            assert not_automated(old) or not not_automated(new) or remarks.checks, row.name


@EITHER_WAY
def test_every_new_name_is_a_row_there(way):
    table = starter_table(way.target)
    assert [
        name for (kind, _), new in way.renamed.items() for name in new if not table.named(kind, name)
    ] == []
    assert [name for name in way.nearest.values() if not table.match("edge", name)] == []

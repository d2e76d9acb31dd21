"""What is derived from a sheet. Without anything else he has Parry 6, Toughness 5 and Pace 6."""

import pytest

from campaigns.engine.characters import Effect
from campaigns.engine.gear import Gear
from campaigns.engine.starter_abilities import add, turn_on
from campaigns.engine.terms import targets_of
from campaigns.games.savage.rules.moving import running_words
from campaigns.games.savage.rules.sheet import SIZE
from campaigns.games.savage.rules.traits import trait_roll
from campaigns.games.savage.swade.rules.harm_terms import AGAINST_FATIGUE
from campaigns.games.savage.swade.rules.sheet import HALF_PACE, SKILLS
from tests.campaigns.games.savage.swade.bearers import GAME, bearer, bonus, carrying, worn

RAPIER = Gear(name="Rapier", kind="weapon", damage="Str+d4", parry=1)


def test_everyone_has_the_five_core_skills_at_d4_or_better():
    core = {"Athletics": "d4", "Common Knowledge": "d4", "Notice": "d8", "Persuasion": "d4", "Stealth": "d4"}
    ana = bearer(skills={"notice": "d8"})
    assert ana.skills == core
    assert (bonus(ana, "Stealth"), bonus(ana, "Thievery")) == (0, -2)


def test_a_creature_that_lacks_a_core_skill_rolls_it_unskilled():
    beast = bearer(lacks=["Persuasion", "Notice", "Flying"], skills={"Notice": "d8"})
    assert (beast.lacks, beast.skills["Notice"], bonus(beast, "Persuasion")) == (["Persuasion"], "d8", -2)


def test_there_are_32_skills_and_none_rests_on_strength():
    assert (len(SKILLS.linked), set(SKILLS.linked.values())) == (32, {"Agility", "Smarts", "Spirit"})


def test_a_language_names_its_subject_and_rests_on_smarts():
    ana = bearer(skills={"language(Cant)": "d8", "FOCUS": "d6"})
    assert (ana.skills["Language (Cant)"], ana.skills["Focus"]) == ("d8", "d6")
    assert ana.linked_attribute("Language (Cant)") == "Smarts"
    assert "Language" not in GAME.traits


def test_no_rule_can_name_what_only_deluxe_has():
    deluxes = {"charisma", "load_limit", "running_die", "rerolls_damage", "wins_ties", "climbing", "guts"}
    assert not deluxes & targets_of(GAME).keys()


@pytest.mark.parametrize(("die", "figure"), [("d4", 4), ("d12", 8), ("d12+1", 8), ("d12+2", 9)])
def test_parry_and_toughness_are_2_and_half_a_die(die, figure):
    ana = bearer(vigor=die, skills={"Fighting": die})
    assert (ana.parry, ana.toughness, bearer(skills={}).parry) == (figure, figure, 2)


@pytest.mark.parametrize(
    ("advances", "rank"),
    [(3, "Novice"), (4, "Seasoned"), (7, "Seasoned"), (8, "Veteran"), (12, "Heroic"), (15, "Heroic"),
     (16, "Legendary"), (40, "Legendary")],
)  # fmt: skip
def test_a_rank_is_four_advances(advances, rank):
    assert bearer(advances=advances, experience=85).rank == rank


@pytest.mark.parametrize(
    ("size", "scale", "more"),
    [(-4, -6, 0), (-3, -4, 0), (-2, -2, 0), (-1, 0, 0), (3, 0, 0), (4, 2, 1), (7, 2, 1), (8, 4, 2),
     (11, 4, 2), (12, 6, 3), (20, 6, 3)],
)  # fmt: skip
def test_size_adds_to_toughness_and_its_band_gives_scale_and_wounds(size, scale, more):
    ana, extra = bearer(f"Size {size}"), bearer(f"Size {size}", wild_card=False)
    assert (ana.size, ana.toughness, ana.scale) == (size, 5 + size, scale)
    assert (ana.wounds_held, extra.wounds_held, extra.most_wounds) == (3 + more, more, more + 1)
    assert sum(part.value for part in ana.toughness_parts) == 3 + size


def test_the_gargantuan_are_size_12_unless_they_are_said_to_be_larger():
    assert [bearer("Gargantuan", *more).size for more in ((), ("Size 14",))] == [12, 14]


def test_resilient_is_for_extras_alone_and_adds_to_size():
    def held(*names, **values):
        return bearer(*names, **{"wild_card": False, **values}).wounds_held

    assert (held("Resilient"), held("Resilient", "Very Resilient"), held("Resilient", "Size 4")) == (1, 2, 2)
    assert held("Very Resilient", wild_card=True) == 3


def test_more_wounds_held_do_not_raise_the_penalty_past_3():
    assert bonus(bearer("Size 8", wounds=5), "Fighting") == -3


@pytest.mark.parametrize(
    ("names", "size", "toughness"),
    [
        (["Brawny"], 1, 6),
        (["Brawny", "Size 3"], 3, 8),
        (["Brawny", "Size 5"], 5, 10),
        (["Obese"], 1, 6),
        (["Small"], -1, 4),
        (["Small", "Size -1"], -1, 3),
        (["Young (Major)", "Small"], -1, 4),
    ],
)
def test_build_takes_nobody_out_of_the_normal_band(names, size, toughness):
    ana = bearer(*names)
    assert (ana.size, ana.toughness) == (size, toughness)


def test_a_power_can_take_the_brawny_past_size_3():
    assert bearer("Brawny", effects={5: Effect(id=5, name="Growth", rules=[add(3, SIZE)])}).size == 4


def test_a_second_layer_of_armor_adds_half_and_a_third_nothing():
    assert [bearer(gear=[*map(worn, layers)]).armor for layers in ([3], [3, 4], [4, 3, 3])] == [3, 5, 5]


def test_a_hide_adds_in_full_to_what_is_worn():
    ana = bearer("Armor +2", gear=[worn(3)])
    assert (ana.armor, ana.armor_at("head"), ana.toughness) == (5, 2, 10)


def test_layers_need_a_step_more_of_strength_but_a_helmet_is_no_layer():
    assert bearer(gear=[worn(3, "d6"), worn(1, "d4")]).gear_penalty == 1
    assert bearer(gear=[worn(3, "d6"), worn(1, "d4", covers="head")]).gear_penalty == 0


def test_each_step_short_of_worn_gear_costs_1_of_pace_and_of_agility_and_its_skills():
    ana = bearer(gear=[worn(4, "d10"), worn(3, "d8", covers="head")])
    assert (ana.pace, bonus(ana, "Agility"), bonus(ana, "Fighting"), bonus(ana, "Strength")) == (3, -3, -3, 0)
    assert [GAME.shortfall(ana, item) for item in ana.items.values()] == [
        "needs Strength d10",
        "needs Strength d8",
    ]


def test_armor_that_is_only_carried_needs_no_strength():
    assert bearer(gear=[(worn(4, "d12")[0], "carried")]).pace == 6


def test_nothing_takes_the_last_of_his_pace():
    assert bearer(strength="d4", wounds=3, gear=[worn(4, "d12")]).pace == 1


def test_brawny_and_soldier_each_add_a_step_for_gear_and_obese_loses_one_for_what_is_worn():
    gear = [worn(4, "d10"), (Gear(name="Maul", kind="weapon", min_strength="d10"), "hand")]

    def short(*names):
        ana = bearer(*names, gear=gear)
        return [ana.too_weak_for(item) for item in ana.items.values()], ana.load_limit

    assert [short(), short("Brawny"), short("Brawny", "Soldier"), short("Obese")] == [
        ([2, 2], 40),
        ([1, 1], 60),
        ([0, 0], 80),
        ([3, 2], 40),
    ]


def test_a_weapon_that_is_too_heavy_loses_its_parry_and_keeps_its_drawback():
    def parry(figure):
        return bearer(
            gear=[(Gear(name="Pike", kind="weapon", parry=figure, min_strength="d8"), "hand")]
        ).parry

    assert (parry(1), parry(-1)) == (6, 5)


def test_an_off_hand_weapon_adds_no_parry_unless_he_is_ambidextrous():
    both = [(RAPIER, "hand"), (RAPIER, "off hand")]
    assert (bearer(gear=both).parry, bearer("Ambidextrous", gear=both).parry) == (7, 8)
    assert bearer(gear=[(Gear(name="Shield", kind="shield", parry=2), "off hand")]).parry == 8


@pytest.mark.parametrize(("strength", "limit"), [("d4", 20), ("d8", 60), ("d12", 100), ("d12+1", 120)])
def test_he_carries_20_lb_for_each_step_of_strength(strength, limit):
    light, heavy = (bearer(strength=strength, gear=carrying(load)) for load in (limit, limit + 0.5))
    assert (light.load_penalty, heavy.load_penalty) == (0, 2)


def test_a_load_over_the_limit_is_2_off_pace_running_agility_and_vigor_against_fatigue():
    ana = bearer(gear=carrying(119))
    assert (ana.pace, running_words(ana), bonus(ana, "Agility"), bonus(ana, "Stealth")) == (4, "d6−2", -2, -2)
    assert (bonus(ana, "Vigor", tags=[AGAINST_FATIGUE]), bonus(ana, "Vigor"), bonus(ana, "Strength")) == (
        -2,
        0,
        0,
    )


def test_at_three_times_the_limit_pace_is_1_and_past_four_it_cannot_be_lifted():
    crawling, stuck = bearer(gear=carrying(120)), bearer(gear=carrying(161))
    assert (crawling.pace, bonus(crawling, "Agility")) == (1, -2)
    assert "lifted" not in GAME.cautions(crawling)[0]
    assert "more than can be lifted" in GAME.cautions(stuck)[0]


def test_a_brutes_athletics_rests_on_strength_so_load_does_not_touch_it():
    ana = bearer("Brute", gear=carrying(50))
    assert (ana.linked_attribute("Athletics"), bonus(ana, "Athletics"), bonus(ana, "Stealth")) == (
        "Strength",
        0,
        -2,
    )


@pytest.mark.parametrize(
    ("names", "pace", "running"),
    [
        ([], 6, "d6"),
        (["Fleet-Footed"], 8, "d8"),
        (["Obese"], 5, "d4"),
        (["Slow"], 5, "d4"),
        (["Slow (Minor)", "Slow (Major)"], 4, "d4"),
        (["Obese", "Slow"], 4, "d4−1"),
        (["Fleet-Footed", "Obese"], 7, "d6"),
        (["Elderly"], 5, "d6−1"),
    ],
)
def test_the_running_die_moves_by_steps(names, pace, running):
    ana = bearer(*names)
    assert (ana.pace, running_words(ana)) == (pace, running)


def test_half_pace_is_rounded_up():
    assert bearer(wounds=1, effects={5: Effect(id=5, name="Sloth", rules=[turn_on(HALF_PACE)])}).pace == 3


def test_professional_expert_and_master_each_raise_the_one_trait():
    def pool(*names):
        request = trait_roll(bearer(*names, skills={"Fighting": "d12"}), "Fighting")
        return request.pool.sides, request.bonus

    steps = ["Professional (Fighting)", "Expert (Fighting)", "Master (Fighting)"]
    assert [pool(*steps[:n]) for n in (1, 2, 3)] == [((12, 6), 1), ((12, 6), 2), ((12, 10), 2)]
    assert pool("Professional (Notice)", "Master (Notice)") == ((12, 6), 0)

import pytest

from campaigns.engine.careers import Advance
from campaigns.engine.characters import Effect
from campaigns.engine.starter_abilities import rule
from campaigns.games.savage.rules.building.needs import too_soon
from tests.campaigns.abilities.rows import own_row
from tests.campaigns.characters.requirements.heroes import at, hero

MAGIC = "Arcane Background (Magic)"
AGAIN = "a new Rank, to take it again"
both = pytest.mark.parametrize("game", ["savage", "swade"])


@both
def test_a_rank_and_a_die_are_each_a_minimum(game):
    assert hero(game, skills={"Fighting": "d6"}).lacks("Block") == ["Seasoned", "Fighting d8"]
    assert hero(game, "Seasoned", skills={"Fighting": "d8"}).lacks("Block") == []
    assert hero(game, "Heroic", skills={"Fighting": "d12+1"}).lacks("Block") == []


@both
def test_an_extra_lacks_what_only_a_wild_card_can_take(game):
    assert hero(game, spirit="d8").lacks("Common Bond") == []
    assert hero(game, spirit="d8", wild_card=False).lacks("Common Bond") == ["Wild Card"]


def test_a_creature_with_no_smarts_meets_no_smarts_requirement():
    assert hero("savage", smarts="n/a").lacks("Command") == ["Smarts d6"]


def test_the_hindrance_heroic_is_not_the_rank():
    assert hero("savage", hindrances=["Heroic"]).lacks("Killer Instinct") == ["Heroic"]


def test_any_one_of_several_will_do():
    assert hero("swade").lacks("Dead Shot") == ["Athletics d8 or Shooting d8"]
    assert hero("swade", skills={"Shooting": "d8"}).lacks("Dead Shot") == []
    assert hero("swade").lacks("Menacing") == ["Bloodthirsty or Mean or Ruthless or Ugly"]
    for hindrance in ("Mean", "Ugly (Major)", "Ruthless (Minor)"):
        assert hero("swade", hindrances=[hindrance]).lacks("Menacing") == []


def test_the_arcane_skill_is_that_of_his_background():
    assert hero("swade", edges=[MAGIC], skills={"Spellcasting": "d8"}).lacks("Power Surge") == []
    assert hero("swade", edges=[MAGIC], skills={"Faith": "d12"}).lacks("Power Surge") == ["arcane skill d8"]
    assert hero("savage", "Seasoned", spirit="d12").lacks("Power Surge") == ["arcane skill d10"]


@both
def test_a_professional_needs_the_d12_in_the_trait_that_he_chooses(game):
    ana = hero(game, "Legendary", skills={"Fighting": "d12"})
    assert [ana.lacks(f"Professional{each}") for each in ("", " (fighting)")] == [[], []]
    assert ana.lacks("Professional (Vigor)") == ["any Trait d12"]


@both
def test_a_professionals_own_step_does_not_qualify_him(game):
    ana = hero(game, "Legendary", vigor="d10", edges=["Professional (Vigor)", "Expert (Vigor)"])
    assert ana.unmet() == {"Professional (Vigor)": ["any Trait d12"]}


@both
def test_an_expert_is_first_a_professional_in_the_same_trait(game):
    ana = hero(game, "Legendary", vigor="d12", spirit="d12", edges=["Professional (Vigor)"])
    assert (ana.lacks("Expert (Vigor)"), ana.lacks("Expert (Spirit)")) == ([], ["Professional"])


def test_a_knowledge_has_to_be_of_the_subject_that_is_named():
    def tactician(skill):
        return hero("savage", "Seasoned", smarts="d8", edges=["Command"], skills={skill: "d6"})

    assert tactician("Knowledge (Law)").lacks("Tactician") == ["Knowledge (Battle) d6"]
    assert tactician("knowledge(battle)").lacks("Tactician") == []


def test_a_scholar_needs_two_knowledges_and_they_are_the_two_that_he_names():
    skills = {"Knowledge (Law)": "d8", "Knowledge (Art)": "d6"}
    assert hero("savage", skills=skills).lacks("Scholar") == ["Knowledge (any two) d8"]
    ana = hero("savage", skills=skills | {"Knowledge (Ores)": "d10"})
    assert [ana.lacks(f"Scholar{each}") for each in ("", " (Law)", " (Law and Ores)")] == [[], [], []]
    assert ana.lacks("Scholar (Law, Art)") == ["Knowledge (any two) d8"]


def test_a_subject_has_to_be_one_that_the_row_allows():
    ana = hero("swade", skills={"Research": "d8"})
    assert ana.lacks("Scholar (occult)") == []
    assert ana.lacks("Scholar (Shooting)") == ["Academics or Battle or Occult or Science as its subject"]


def test_a_trademark_weapon_needs_that_weapons_skill(swade):
    ana = at(swade, swade.add("Ana", ["Knife", "Light pistol"], skills={"Shooting": "d8"}))
    assert ana.lacks("Trademark Weapon (pistol)") == ana.lacks("Trademark Weapon (Old Betsy)") == []
    assert ana.lacks("Trademark Weapon (Knife)") == ["weapon skill d8"]
    assert ana.choices()["Trademark Weapon"].subjects == ["Light pistol"]
    assert hero("swade").lacks("Trademark Weapon") == ["weapon skill d8"]


def test_an_improved_or_a_granted_form_counts_for_the_plain():
    assert hero("swade").lacks("Scavenger") == ["Luck"]
    for edge in ("Lucky", "Great Luck"):
        assert hero("swade", edges=[edge]).lacks("Scavenger") == []
    assert hero("savage", edges=["Noble", "Filthy Rich"]).unmet() == {}


@both
def test_an_improved_form_does_not_qualify_him_for_itself(game):
    assert hero(game, edges=["Great Luck"]).unmet() == {"Great Luck": ["Luck"]}
    assert hero(game, edges=["Luck", "Great Luck"]).unmet() == {}


@both
def test_any_arcane_background_will_do_unless_one_is_named(game):
    assert hero(game).lacks("Power Points") == ["Arcane Background"]
    for edge in ("AB (Miracles)", "Arcane Background (Alchemy)"):
        assert hero(game, edges=[edge]).lacks("Power Points") == []
    ana = hero(game, "Seasoned", smarts="d8", edges=[MAGIC], skills={"Psionics": "d6"})
    assert ana.lacks("Mentalist") == ["Arcane Background (Psionics)"]


@both
def test_he_has_one_arcane_background(game):
    ana = hero(game, edges=[MAGIC])
    assert (ana.unmet(), ana.lacks(MAGIC), ana.lacks("AB (Miracles)")) == ({}, [], [f"no {MAGIC}"])


@both
def test_a_power_needs_its_rank_and_an_arcane_background(game):
    powers = ["Bolt", "Blast"]
    assert hero(game, edges=[MAGIC], powers=powers).unmet() == {"Blast": ["Seasoned"]}
    assert hero(game, "Seasoned", powers=powers).unmet() == {p: ["Arcane Background"] for p in powers}


@pytest.mark.parametrize(
    ("hindrance", "row", "edge"),
    [
        ("Bad Luck", "Bad Luck", "Luck"),
        ("Bad Luck", "Bad Luck", "Great Luck"),
        ("Hesitant", "Hesitant", "Quick"),
        ("Hesitant", "Hesitant", "Level Headed"),
        ("Obese", "Obese", "Brawny"),
        ("Slow", "Slow (Minor)", "Fleet-Footed"),
        ("Slow (Major)", "Slow (Major)", "Fleet-Footed"),
    ],
)
def test_an_exclusion_holds_both_ways_round(hindrance, row, edge):
    assert f"no {row}" in hero("swade", hindrances=[hindrance]).lacks(edge)
    assert hero("swade", edges=[edge]).lacks(hindrance, "hindrance") == [f"no {edge}"]
    assert hero("swade", hindrances=[hindrance], edges=[edge]).unmet()[hindrance] == [f"no {edge}"]


def test_a_weird_scientist_cannot_drain_his_soul_in_deluxe():
    def lacks(background):
        skills = {"Knowledge (Arcana)": "d10"}
        return hero("savage", "Seasoned", edges=[background], skills=skills).lacks("Soul Drain")

    assert (lacks(MAGIC), lacks("AB (Weird Science)")) == ([], ["no Arcane Background (Weird Science)"])


def test_an_injury_takes_no_edge_away_and_a_boost_gives_none():
    ana = hero("savage", agility="d8", edges=["Ambidextrous"])
    ana.sheet.effects = {
        1: Effect(id=1, name="Broken", modifiers={"agility_die": -1}, source="injury"),
        2: Effect(id=2, name="Boost", rules=[rule("step", 2, "spirit")]),
    }
    assert (str(ana.sheet.die("Agility")), str(ana.sheet.die("Spirit"))) == ("d6", "d10")
    assert (ana.unmet(), ana.lacks("Elan")) == ({}, ["Spirit d8"])
    assert len(ana.sheet.effects) == 2


def test_an_abilitys_lasting_step_counts_whether_up_or_down(savage):
    assert hero("savage", vigor="d8", hindrances=["Elderly"]).lacks("Fast Healer") == ["Vigor d8"]
    own_row(savage, "Heavy-worlder", rule("step", 1, "vigor"), kind="special")
    assert at(savage, savage.add("Ana", special_abilities=["Heavy-worlder"])).lacks("Fast Healer") == []


def test_a_referees_rows_are_judged_alike(savage):
    own_row(savage, "Do or Die", requires=["Veteran", "Piloting d8+"])
    own_row(savage, "Last Stand", requires=["Do or Die"])
    assert at(savage, savage.add("Ana")).lacks("Do or Die") == ["Veteran", "Piloting d8+"]
    assert at(savage, savage.add("Bo")).lacks("Last Stand") == ["Do or Die"]
    assert at(savage, savage.add("Cy", edges=["Do or Die"])).lacks("Last Stand") == []


def test_a_talent_can_require_a_skill_level_and_an_archetype(nomad):
    own_row(nomad, "Duellist", kind="talent", requires=["Combat 2", "Soldier or Martial Artist"])
    weak, strong = (
        nomad.add("Ana", combat=1, talents=["Duellist"]),
        nomad.add("Bo", combat=2, archetype="Soldier"),
    )
    assert at(nomad, weak).unmet() == {"Duellist": ["Combat 2", "Soldier or Martial Artist"]}
    assert at(nomad, strong).lacks("Duellist", "talent") == []


@both
def test_power_points_are_taken_no_more_often_than_he_has_had_ranks(game):
    once = hero(game, edges=[MAGIC, "Power Points"])
    assert (once.unmet(), once.lacks("Power Points")) == ({}, [AGAIN])
    assert hero(game, edges=[MAGIC, "Power Points", "Power Points"]).unmet() == {"Power Points": [AGAIN]}
    assert hero(game, "Seasoned", edges=[MAGIC, "Power Points ×2"]).unmet() == {}
    assert hero(game, "Seasoned", edges=[MAGIC, "Power Points +15"]).unmet() == {"Power Points +15": [AGAIN]}


def soon(ana, name, number):
    return too_soon(ana.state, ana.sheet, ana.table.named("edge", name), number)


@both
def test_a_rank_that_went_without_power_points_is_not_made_up_later(game):
    spent = [Advance(kind="edge", bought=["Power Points"], number=4)]
    ana = hero(game, "Veteran", edges=[MAGIC, "Power Points"], advances_spent=spent)
    assert [soon(ana, "Power Points", number) for number in (5, 7, 8)] == [[AGAIN], [AGAIN], []]
    assert soon(ana, "New Power", 5) == []


@both
def test_power_points_at_creation_are_those_of_novice(game):
    ana = hero(game, "Seasoned", edges=[MAGIC, "Power Points"])
    assert [soon(ana, "Power Points", number) for number in (3, 4)] == [[AGAIN], []]


def test_a_legend_takes_two_power_points_as_often_as_he_likes_and_in_deluxe_five_once():
    small = "Power Points (Legendary)"
    spent = [Advance(kind="edge", bought=[small], number=16)]
    ana = hero("swade", "Legendary", edges=[MAGIC, small], advances_spent=spent)
    assert (soon(ana, small, 17), ana.lacks(small)) == ([], [])
    assert soon(ana, "Power Points", 17) == ["a Rank below Legendary"]

    bo = hero("savage", "Legendary", edges=[MAGIC, "Power Points"])
    assert soon(bo, "Power Points", 16) == []
    bo.sheet.advances_spent = [Advance(kind="edge", bought=["Power Points"], number=16)]
    assert soon(bo, "Power Points", 40) == [AGAIN]

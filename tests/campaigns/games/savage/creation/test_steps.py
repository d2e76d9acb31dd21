"""What the builder offers, and what a tap sets."""

import pytest

from campaigns.engine.errors import Refused
from tests.campaigns.games.savage.creation.heroes import DELUXE, SWADE, Hero


def test_skills_stand_under_their_attribute_and_show_where_they_grow_dear(game):
    fighting = Hero(game, "6 4 4 4 4", "Fighting d4").ladder("Fighting")
    assert (fighting.group, fighting.value) == ("Agility d6", "d4")
    assert (fighting.rungs, fighting.dear_from) == (["", "d4", "d6", "d8", "d10", "d12"], 3)
    assert Hero(game, "12 4 4 4 4").ladder("Fighting").dear_from is None
    assert Hero(game).ladder("Agility").dear_from is None


def test_a_core_skill_cannot_be_tapped_away():
    hero = Hero(SWADE)
    assert (hero.ladder("Notice").rungs[0], hero.ladder("Notice").dear_from) == ("d4", 1)
    with pytest.raises(Refused, match="Every hero has Notice at d4 or better"):
        hero.rules.set_trait(hero.sheet, "notice", "")


def test_a_brutes_athletics_stands_under_strength():
    assert Hero(SWADE, "4 4 4 6 6", edges=["Brute"]).ladder("Athletics").group == "Strength d6"


def test_powers_and_an_arcane_skill_come_with_an_arcane_background(game):
    mundane, psion = Hero(game), Hero(game, edges=["Arcane Background (Psionics)"])
    assert [picker.kind for picker in mundane.step("edges").pickers] == ["edge"]
    assert [picker.kind for picker in psion.step("edges").pickers] == ["edge", "power"]
    assert (mundane.ladder("Psionics"), psion.ladder("Faith")) == (None, None)
    assert psion.ladder("Psionics").group == "Smarts d4"


def test_a_caster_is_sent_back_for_his_arcane_skill(game):
    psion = {"edges": ["Arcane Background (Psionics)"]}
    assert "You cast with Psionics" in Hero(game, **psion).step("edges").advice
    assert "Psionics" not in Hero(game, skills="Psionics d4", **psion).step("edges").advice


def test_a_power_and_a_skill_left_behind_can_still_be_taken_off(game):
    hero = Hero(game, skills="Psionics d4", powers=["Bolt"])
    assert hero.step("edges").pickers[1].chosen == ["Bolt"]
    assert hero.ladder("Psionics").value == "d4"


def test_each_super_power_brings_a_skill_of_its_own():
    hero = Hero(DELUXE, edges=["Arcane Background (Super Powers)"], powers=["Bolt"])
    assert (hero.ladder("Bolt").group, hero.ladder("Bolt").dear_from) == ("Other skills", None)


def test_a_hindrance_is_offered_with_its_worth(game):
    notes = {choice.entry: choice.note for choice in Hero(game).step("hindrances").pickers[0].choices}
    assert (notes["Enemy (Minor)"], notes["Enemy (Major)"]) == ("1 point", "2 points")


def test_a_die_that_is_on_no_rung_still_shows(game):
    assert Hero(game, skills="Fighting d12+2").ladder("Fighting").rungs[-2:] == ["d12", "d12+2"]


@pytest.mark.parametrize(
    ("game", "typed", "name", "group"),
    [
        (DELUXE, "knowledge(Law)", "Knowledge (Law)", "Smarts d4"),
        (SWADE, " language  (Cant)", "Language (Cant)", "Smarts d4"),
        (SWADE, "Zero-G", "Zero-G", "Other skills"),
    ],
)
def test_a_skill_can_be_typed_raised_and_dropped(game, typed, name, group):
    hero = Hero(game)
    hero.rules.set_trait(hero.sheet, typed, "d4")
    hero.rules.set_trait(hero.sheet, name.upper(), "d6")
    assert (hero.ladder(name).value, hero.ladder(name).group) == ("d6", group)
    hero.rules.set_trait(hero.sheet, name, "")
    assert hero.sheet.skills == Hero(game).sheet.skills


@pytest.mark.parametrize(
    ("name", "rung", "why"),
    [
        ("Agility", "", "Every hero has Agility"),
        ("Fighting", "d7", "not a trait die"),
        (" ", "d4", "Give the skill a name"),
        ("x" * 81, "d4", "Give the skill a name"),
    ],
)
def test_a_value_that_no_sheet_could_hold_is_refused(game, name, rung, why):
    hero = Hero(game)
    with pytest.raises(Refused, match=why):
        hero.rules.set_trait(hero.sheet, name, rung)
    assert hero.sheet == Hero(game).sheet


def test_skills_cannot_be_added_without_end(game):
    hero = Hero(game, skills=", ".join(f"Craft {n} d4" for n in range(100)))
    hero.rules.set_trait(hero.sheet, "Craft 3", "d6")
    with pytest.raises(Refused, match="100 skills at most"):
        hero.rules.set_trait(hero.sheet, "Zero-G", "d4")


@pytest.mark.parametrize(("rank", "advances"), [("Novice", 0), ("Seasoned", 4), ("Legendary", 16)])
def test_a_hero_starts_at_the_campaigns_rank_and_is_built_as_a_novice(game, rank, advances):
    hero = Hero(game, skills="Fighting d8", settings={"starting_rank": rank})
    hero.rules.start(hero.state, hero.sheet)
    assert (hero.sheet.rank, hero.sheet.advances_left, hero.review.unchecked) == (rank, advances, [])
    block = next(each for each in hero.step("edges").pickers[0].choices if each.entry == "Block")
    assert block.missing == ["Seasoned"]
